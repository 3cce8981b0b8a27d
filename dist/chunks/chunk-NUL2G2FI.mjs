import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  GitHubError,
  unlessMissing
} from "./chunk-M7HTZINF.mjs";
import {
  decodeText
} from "./chunk-U46BJ5ZY.mjs";
import {
  InputError
} from "./chunk-GXQYHYQK.mjs";

// src/github/routes.ts
var ROUTES = {
  listComments: "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
  createComment: "POST /repos/{owner}/{repo}/issues/{issue_number}/comments",
  updateComment: "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}",
  deleteComment: "DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}",
  listArtifacts: "GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts",
  downloadArtifact: "GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}",
  updateIssue: "PATCH /repos/{owner}/{repo}/issues/{issue_number}",
  createIssue: "POST /repos/{owner}/{repo}/issues",
  listIssues: "GET /repos/{owner}/{repo}/issues",
  getPull: "GET /repos/{owner}/{repo}/pulls/{pull_number}",
  listPulls: "GET /repos/{owner}/{repo}/pulls",
  listPullsOfCommit: "GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls",
  getContent: "GET /repos/{owner}/{repo}/contents/{path}",
  getCommit: "GET /repos/{owner}/{repo}/commits/{ref}",
  getRepository: "GET /repos/{owner}/{repo}",
  listRuns: "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs",
  getRef: "GET /repos/{owner}/{repo}/git/ref/{ref}",
  compareCommits: "GET /repos/{owner}/{repo}/compare/{basehead}",
  createStatus: "POST /repos/{owner}/{repo}/statuses/{sha}",
  listStatuses: "GET /repos/{owner}/{repo}/commits/{ref}/statuses",
  listLabels: "GET /repos/{owner}/{repo}/issues/{issue_number}/labels",
  removeLabel: "DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}",
  addLabels: "POST /repos/{owner}/{repo}/issues/{issue_number}/labels",
  getOwnUser: "GET /user"
};

// src/github/contents.ts
async function fetchFile(github, { owner, repo, path, ref }) {
  const reply = await unlessMissing(github.request(ROUTES.getContent, { owner, repo, path, ref }));
  if (!reply) return void 0;
  const file = reply.data;
  if (!("encoding" in file) || file.encoding !== "base64")
    throw new InputError(`${path}: this is not a file under 1 MB. Name a YAML file.`);
  return decodeText(Buffer.from(file.content, "base64"), path);
}
async function fetchBlobId(github, { owner, repo, path, ref }) {
  const reply = await unlessMissing(github.request(ROUTES.getContent, { owner, repo, path, ref }));
  return reply && "sha" in reply.data ? reply.data.sha : void 0;
}
async function fetchPack(github, pack, name, tokenName) {
  const { owner, repo, ref } = pack;
  const refuse = (cause) => new InputError(
    `The pack ${name} cannot be fetched (${cause}). Check its path and ref, and that ${tokenName} has "contents: read" on ${owner}/${repo}. A workflow's own token cannot read other private repositories.`
  );
  try {
    const commit = (await github.request(ROUTES.getCommit, { owner, repo, ref })).data.sha;
    const text = await fetchFile(github, { ...pack, ref: commit });
    if (text === void 0) throw refuse("no such file");
    return { text, commit };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const cause = error.status ? `status ${error.status}` : error.message;
    const mayPass = error.isUncertain || error.retryAfterMs !== void 0;
    if (!mayPass) throw refuse(cause);
    throw new InputError(
      `The pack ${name} cannot be fetched (${cause}). Try again later; ${tokenName} needs "contents: read" on ${owner}/${repo}.`
    );
  }
}

export {
  ROUTES,
  fetchFile,
  fetchBlobId,
  fetchPack
};
