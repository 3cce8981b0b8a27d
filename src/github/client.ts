import { setTimeout as sleep } from 'node:timers/promises';
import { defaults } from '@actions/github/lib/utils';
import { Octokit } from '@octokit/rest';

/** All waiting for rate limits in one run. Longer than this, and a warning serves better than a stalled job. */
const WAIT_BUDGET_MS = 90_000;
const SECONDARY_LIMIT_MS = 60_000;
const TIMEOUT_MS = 20_000;
const RETRY_DELAYS_MS = [300, 1200];
const MAX_ATTEMPTS = 6;

/** Holds only the status and GitHub's message. Octokit's own errors hold the request body too. */
export class GitHubError extends Error {
  override name = 'GitHubError';
  constructor(
    readonly status: number,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }

  /** A write that fails this way may have been stored all the same. */
  get isUncertain(): boolean {
    return this.status === 0 || this.status >= 500;
  }

  get isDenied(): boolean {
    return [401, 403, 404].includes(this.status) && this.retryAfterMs === undefined;
  }
}

export interface Reply {
  data: unknown;
  link?: string;
}

export interface GitHub {
  /** Retries what is safe to repeat. `isWhole` tells a reply that was cut off, which Octokit passes on as empty. */
  send(route: string, parameters?: Record<string, unknown>, isWhole?: (data: unknown) => boolean): Promise<Reply>;
  /** For a write that must be thought over before it is repeated. */
  sendOnce(route: string, parameters: Record<string, unknown>): Promise<Reply>;
  /** Waits until it is worth trying again, or throws the error. */
  waitOut(error: GitHubError, earlierFailures: number): Promise<void>;
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof GitHubError && error.status === status;
}

/** Turns a 404 into nothing. */
export async function unlessMissing<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  }
}

export function connect(token: string | undefined): GitHub {
  const silent = (): void => {};
  const octokit = new Octokit({
    ...defaults,
    auth: token || undefined,
    userAgent: 'plansift',
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  let waitBudget = WAIT_BUDGET_MS;

  async function attempt(
    route: string,
    parameters: Record<string, unknown>,
    isWhole?: (data: unknown) => boolean,
  ): Promise<Reply | GitHubError> {
    try {
      const { data, headers } = await octokit.request(route, {
        ...parameters,
        request: { signal: AbortSignal.timeout(TIMEOUT_MS) },
      });
      return isWhole && !isWhole(data) ? new GitHubError(0, 'the reply was cut off') : { data, link: headers.link };
    } catch (error) {
      return toGitHubError(error as OctokitError);
    }
  }

  async function waitOut(error: GitHubError, earlierFailures: number): Promise<void> {
    const delay = error.retryAfterMs ?? (error.isUncertain ? RETRY_DELAYS_MS[earlierFailures] : undefined);
    if (delay === undefined || delay > waitBudget || earlierFailures + 1 >= MAX_ATTEMPTS) throw error;
    waitBudget -= delay;
    await sleep(delay);
  }

  return {
    async send(route, parameters = {}, isWhole) {
      for (let failures = 0; ; failures++) {
        const result = await attempt(route, parameters, isWhole);
        if (!(result instanceof GitHubError)) return result;
        await waitOut(result, failures);
      }
    },
    async sendOnce(route, parameters) {
      const result = await attempt(route, parameters);
      if (result instanceof GitHubError) throw result;
      return result;
    },
    waitOut,
  };
}

interface OctokitError extends Error {
  response?: { status: number; headers: Record<string, string | undefined> };
}

function toGitHubError({ response, message }: OctokitError): GitHubError {
  const text = message.slice(0, 300);
  if (!response) return new GitHubError(0, text);
  const { status, headers } = response;
  if (status !== 403 && status !== 429) return new GitHubError(status, text);
  if (Number(headers['retry-after']) >= 0) return new GitHubError(status, text, Number(headers['retry-after']) * 1000);
  if (headers['x-ratelimit-remaining'] === '0' && headers['x-ratelimit-reset']) {
    return new GitHubError(status, text, Math.max(Number(headers['x-ratelimit-reset']) * 1000 - Date.now(), 0) + 1000);
  }
  return new GitHubError(status, text, status === 429 || /rate limit/i.test(text) ? SECONDARY_LIMIT_MS : undefined);
}

export async function listAll<T>(github: GitHub, route: string, parameters: Record<string, unknown>): Promise<T[]> {
  const items: T[] = [];
  for (let page = 1; ; page++) {
    const { data, link } = await github.send(route, { ...parameters, per_page: 100, page }, Array.isArray);
    items.push(...(data as T[]));
    if (!link?.includes('rel="next"') || (data as T[]).length === 0) return items;
  }
}

export function hasField(name: string): (data: unknown) => boolean {
  return (data) => typeof data === 'object' && data !== null && name in data;
}
