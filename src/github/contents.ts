import { InputError } from '../errors.js';
import { decodeText } from '../plan/decode.js';
import type { RemotePack } from '../rules/config.js';
import type { GitHub } from './client.js';
import { GitHubError, unlessMissing } from './error.js';
import { ROUTES } from './routes.js';

/** Absent when the file does not exist at that ref, or the token cannot see it. */
export async function fetchFile(github: GitHub, { owner, repo, path, ref }: RemotePack): Promise<string | undefined> {
  const reply = await unlessMissing(github.request(ROUTES.getContent, { owner, repo, path, ref }));
  if (!reply) return undefined;
  const file = reply.data;
  if (!('encoding' in file) || file.encoding !== 'base64')
    throw new InputError(`${path}: this is not a file under 1 MB. Name a YAML file.`);
  return decodeText(Buffer.from(file.content, 'base64'), path);
}

/** Git's id of the file's content, which GitHub gives for a file of any size. Absent as for `fetchFile`. */
export async function fetchBlobId(github: GitHub, { owner, repo, path, ref }: RemotePack): Promise<string | undefined> {
  const reply = await unlessMissing(github.request(ROUTES.getContent, { owner, repo, path, ref }));
  return reply && 'sha' in reply.data ? reply.data.sha : undefined;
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
    const commit = (await github.request(ROUTES.getCommit, { owner, repo, ref })).data.sha;
    const text = await fetchFile(github, { ...pack, ref: commit });
    if (text === undefined) throw refuse('no such file');
    return { text, commit };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    const cause = error.status ? `status ${error.status}` : error.message;
    const mayPass = error.isUncertain || error.retryAfterMs !== undefined;
    if (!mayPass) throw refuse(cause);
    throw new InputError(
      `The pack ${name} cannot be fetched (${cause}). Try again later; ${tokenName} needs "contents: read" on ${owner}/${repo}.`,
    );
  }
}
