import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  GitHubError,
  hasField,
  unlessMissing
} from "./chunk-EMZYRQSZ.mjs";
import {
  InputError,
  decodeText
} from "./chunk-DBQ5WBGR.mjs";

// src/github/contents.ts
async function fetchFile(github, { owner, repo, path, ref }) {
  const route = `GET /repos/{owner}/{repo}/contents/${path.split("/").map(encodeURIComponent).join("/")}`;
  const reply = await unlessMissing(
    github.send(route, { owner, repo, ref }, (data) => typeof data === "object" && data !== null)
  );
  if (!reply) return void 0;
  const { content, encoding } = reply.data;
  if (encoding !== "base64" || content === void 0)
    throw new InputError(`${path}: this is not a file under 1 MB. Name a YAML file.`);
  return decodeText(Buffer.from(content, "base64"), path);
}
async function fetchPack(github, pack, name, tokenName) {
  const { owner, repo, ref } = pack;
  const refuse = (cause) => new InputError(
    `The pack ${name} cannot be fetched (${cause}). Check its path and ref, and that ${tokenName} has "contents: read" on ${owner}/${repo}. A workflow's own token cannot read other private repositories.`
  );
  try {
    const { data } = await github.send(
      "GET /repos/{owner}/{repo}/commits/{ref}",
      { owner, repo, ref },
      hasField("sha")
    );
    const commit = data.sha;
    const text = await fetchFile(github, { ...pack, ref: commit });
    if (text === void 0) throw refuse("no such file");
    return { text, commit };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const cause = error.status ? `status ${error.status}` : error.message;
    if (!error.isUncertain && error.retryAfterMs === void 0) throw refuse(cause);
    throw new InputError(
      `The pack ${name} cannot be fetched (${cause}). Try again later; ${tokenName} needs "contents: read" on ${owner}/${repo}.`
    );
  }
}

export {
  fetchFile,
  fetchPack
};
