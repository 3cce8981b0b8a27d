import { InputError } from '../errors.js';
import { decodeText } from '../plan/decode.js';
import type { RemotePack } from '../rules/config.js';
import { type GitHub, GitHubError, hasField, unlessMissing } from './client.js';

/** Absent when the file does not exist at that ref, or the token cannot see it. */
export async function fetchFile(github: GitHub, { owner, repo, path, ref }: RemotePack): Promise<string | undefined> {
  const route = `GET /repos/{owner}/{repo}/contents/${path.split('/').map(encodeURIComponent).join('/')}`;
  const reply = await unlessMissing(
    github.send(route, { owner, repo, ref }, (data) => typeof data === 'object' && data !== null),
  );
  if (!reply) return undefined;
  const { content, encoding } = reply.data as { content?: string; encoding?: string };
  if (encoding !== 'base64' || content === undefined)
    throw new InputError(`${path}: this is not a file under 1 MB. Name a YAML file.`);
  return decodeText(Buffer.from(content, 'base64'), path);
}

/** The ref is resolved first, so that the report names the very commit that was read. */
export async function fetchPack(
  github: GitHub,
  pack: RemotePack,
  name: string,
  tokenName: string,
): Promise<{ text: string; commit: string }> {
  const { owner, repo, ref } = pack;
  const refuse = (cause: string): InputError =>
    new InputError(
      `The pack ${name} cannot be fetched (${cause}). Check its path and ref, and that ${tokenName} has "contents: read" on ${owner}/${repo}. A workflow's own token cannot read other private repositories.`,
    );
  try {
    const { data } = await github.send(
      'GET /repos/{owner}/{repo}/commits/{ref}',
      { owner, repo, ref },
      hasField('sha'),
    );
    const commit = (data as { sha: string }).sha;
    const text = await fetchFile(github, { ...pack, ref: commit });
    if (text === undefined) throw refuse('no such file');
    return { text, commit };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const cause = error.status ? `status ${error.status}` : error.message;
    if (!error.isUncertain && error.retryAfterMs === undefined) throw refuse(cause);
    throw new InputError(
      `The pack ${name} cannot be fetched (${cause}). Try again later; ${tokenName} needs "contents: read" on ${owner}/${repo}.`,
    );
  }
}
