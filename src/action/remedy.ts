// Says why a call to GitHub failed, and what to do about it.

import { GitHubError } from '../github/error.js';
import { printable } from '../render/printable.js';
import { warning } from './runner.js';

export interface Task {
  /** Completes "Could not …". */
  what: string;
  /** The permissions that it needs, such as `actions: read`. */
  needs: string[];
}

export function explainFailure({ what, needs }: Task, thrown: unknown): string {
  const error = thrown instanceof GitHubError ? thrown : new GitHubError(0, 'the reply was not understood');
  const status = error.status ? `${error.status}: ` : '';
  return `Could not ${what} (${status}${error.message}). ${remedyFor(error, needs)}`;
}

function remedyFor({ status, message, isDenied, retryAfterMs }: GitHubError, needs: string[]): string {
  const permissions = `the permission${needs.length > 1 ? 's' : ''} ${needs.map((name) => `"${name}"`).join(' and ')}`;
  if (retryAfterMs !== undefined) return 'The rate limit lasts longer than plansift waits. Run the job again later.';
  if (status === 401) return 'Check that github-token is set, and has not expired.';
  if (status === 403 && /\blocked\b/i.test(message)) return 'The conversation is locked. Unlock it.';
  if (status === 404) return `Check that it exists, and that the job has ${permissions}.`;
  if (status === 410) return "Check that issues are switched on in the repository's settings.";
  if (status === 422) return 'GitHub will refuse this every time. Check that title and plan-name are plain names.';
  if (!isDenied) return 'Run the job again later.';
  const forForks = needs.some((name) => name.endsWith('write'))
    ? ' A pull request from a fork gets a read-only token: publish its report from a workflow_run workflow.'
    : '';
  return `Give the job ${permissions}.${forForks}`;
}

/** For what the gate does not depend on. `consequence` says what the failure means for the run. */
export async function orWarn<T>(task: Task, consequence: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    warning(printable(`${explainFailure(task, error)} ${consequence}`));
    return undefined;
  }
}
