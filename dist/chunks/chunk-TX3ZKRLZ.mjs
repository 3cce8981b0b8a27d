import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  GitHubError,
  toGitHubError
} from "./chunk-M7HTZINF.mjs";
import {
  Octokit,
  paginateRest
} from "./chunk-WQ4EQWN3.mjs";

// src/github/client.ts
import { setTimeout as sleep } from "node:timers/promises";
var PATIENCE = { forOneReply: 2e4, forFailures: 6e4, forPauses: 9e4 };
var RETRY_DELAYS_MS = [300, 1200];
var MAX_TRIES = 6;
var PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];
var WITHOUT_RETRY = { request: { withoutRetry: true } };
var MAY_BE_TEXT = { request: { mayBeText: true } };
function connect(token, patience = PATIENCE) {
  const silent = () => {
  };
  const octokit = new Octokit({
    baseUrl: process.env.GITHUB_API_URL || "https://api.github.com",
    request: { fetch: hasProxy() ? fetchThroughProxy : fetch },
    auth: token || void 0,
    userAgent: "plansift",
    log: { debug: silent, info: silent, warn: silent, error: silent }
  });
  const left = { ...patience };
  async function waitOut(error, earlierFailures) {
    const delay = error.retryAfterMs ?? (error.isUncertain ? RETRY_DELAYS_MS[earlierFailures] : void 0);
    const isOutOfTries = earlierFailures + 1 >= MAX_TRIES;
    if (delay === void 0 || delay > left.forPauses || left.forFailures <= 0 || isOutOfTries) throw error;
    left.forPauses -= delay;
    await sleep(delay);
  }
  octokit.hook.wrap("request", async (send, options) => {
    for (let failures = 0; ; failures++) {
      if (left.forFailures <= 0) throw new GitHubError(0, "GitHub does not answer");
      const timeout = Math.min(left.forOneReply, left.forFailures);
      const signal = AbortSignal.timeout(timeout);
      const start = Date.now();
      try {
        options.request = { ...options.request, signal };
        return whole(await send(options), options.request.mayBeText);
      } catch (thrown) {
        left.forFailures -= signal.aborted ? timeout : Date.now() - start;
        const error = thrown instanceof GitHubError ? thrown : toGitHubError(thrown);
        if (options.request?.withoutRetry) throw error;
        await waitOut(error, failures);
      }
    }
  });
  return { request: octokit.request, paginate: paginateRest(octokit).paginate, graphql: graphqlOf(octokit), waitOut };
}
var hasProxy = () => PROXY_VARIABLES.some((name) => process.env[name]);
async function fetchThroughProxy(...request) {
  const { defaults } = await import("./utils-E5HSQ5MT.mjs");
  return defaults.request?.fetch(...request);
}
function graphqlOf({ graphql }) {
  const url = process.env.GITHUB_GRAPHQL_URL;
  return url ? graphql.defaults({ baseUrl: url, url }) : graphql;
}
function whole(reply, mayBeText = false) {
  const { status, data } = reply;
  const isWhole = data instanceof ArrayBuffer ? data.byteLength > 0 : typeof data === "object" && data !== null;
  const isText = typeof data === "string" && data !== "";
  if (status === 204 || isWhole || mayBeText && isText) return reply;
  throw new GitHubError(0, "the reply was cut off");
}

export {
  WITHOUT_RETRY,
  MAY_BE_TEXT,
  connect
};
