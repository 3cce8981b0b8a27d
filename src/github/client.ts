// Octokit, with retries and with a limit on how long one run waits for GitHub.
import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/core';
import { type PaginateInterface, paginateRest } from '@octokit/plugin-paginate-rest';
import { GitHubError, type OctokitError, toGitHubError } from './error.js';

/** In milliseconds. Past these, a warning serves better than a stalled job. */
export interface Patience {
  forOneReply: number;
  /** All the time that one run spends on requests that fail. */
  forFailures: number;
  /** All the time that one run sleeps between tries, which is mostly for rate limits. */
  forPauses: number;
}

const PATIENCE: Patience = { forOneReply: 20_000, forFailures: 60_000, forPauses: 90_000 };
const RETRY_DELAYS_MS = [300, 1200];
const MAX_TRIES = 6;
const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];

/** Spread this into a write that must be thought over before it is repeated. */
export const WITHOUT_RETRY = { request: { withoutRetry: true } };

/** Spread this into a download whose reply may be text, where all other replies are JSON. */
export const MAY_BE_TEXT = { request: { mayBeText: true } };

export interface Repository {
  owner: string;
  repo: string;
}

/** Every call is retried while that is worthwhile, and then rejects with a `GitHubError`. */
export interface GitHub extends Pick<Octokit, 'request' | 'graphql'> {
  paginate: PaginateInterface;
  /** Waits until it is worth trying again, or throws the error. */
  waitOut(error: GitHubError, earlierFailures: number): Promise<void>;
}

export function connect(token: string | undefined, patience = PATIENCE): GitHub {
  const silent = (): void => {};
  const octokit = new Octokit({
    baseUrl: process.env.GITHUB_API_URL || 'https://api.github.com',
    request: { fetch: hasProxy() ? fetchThroughProxy : fetch },
    auth: token || undefined,
    userAgent: 'plansift',
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
  const left = { ...patience };

  async function waitOut(error: GitHubError, earlierFailures: number): Promise<void> {
    const delay = error.retryAfterMs ?? (error.isUncertain ? RETRY_DELAYS_MS[earlierFailures] : undefined);
    const isOutOfTries = earlierFailures + 1 >= MAX_TRIES;
    if (delay === undefined || delay > left.forPauses || left.forFailures <= 0 || isOutOfTries) throw error;
    left.forPauses -= delay;
    await sleep(delay);
  }

  octokit.hook.wrap('request', async (send, options) => {
    for (let failures = 0; ; failures++) {
      if (left.forFailures <= 0) throw new GitHubError(0, 'GitHub does not answer');
      const timeout = Math.min(left.forOneReply, left.forFailures);
      const signal = AbortSignal.timeout(timeout);
      const start = Date.now();
      try {
        // Octokit sends the object that it gave to the hook, so a copy would have no effect.
        options.request = { ...options.request, signal };
        return whole(await send(options), options.request.mayBeText);
      } catch (thrown) {
        left.forFailures -= signal.aborted ? timeout : Date.now() - start;
        const error = thrown instanceof GitHubError ? thrown : toGitHubError(thrown as OctokitError);
        if (options.request?.withoutRetry) throw error;
        await waitOut(error, failures);
      }
    }
  });
  return { request: octokit.request, paginate: paginateRest(octokit).paginate, graphql: graphqlOf(octokit), waitOut };
}

const hasProxy = (): boolean => PROXY_VARIABLES.some((name) => process.env[name]);

/** Node's own `fetch` ignores a proxy. GitHub's toolkit has one that does not, which is slow to load. */
async function fetchThroughProxy(...request: Parameters<typeof fetch>): Promise<Response> {
  const { defaults } = await import('@actions/github/lib/utils');
  return defaults.request?.fetch(...request);
}

/** Octokit derives the address from the REST API's, which is only right when the runner names none. */
function graphqlOf({ graphql }: Octokit): Octokit['graphql'] {
  const url = process.env.GITHUB_GRAPHQL_URL;
  return url ? graphql.defaults({ baseUrl: url, url }) : graphql;
}

/** Octokit passes on a reply that was cut off as text or as no bytes, and `paginate` takes that for an empty page. */
function whole<Reply extends { status: number; data: unknown }>(reply: Reply, mayBeText = false): Reply {
  const { status, data } = reply;
  const isWhole = data instanceof ArrayBuffer ? data.byteLength > 0 : typeof data === 'object' && data !== null;
  const isText = typeof data === 'string' && data !== '';
  if (status === 204 || isWhole || (mayBeText && isText)) return reply;
  throw new GitHubError(0, 'the reply was cut off');
}
