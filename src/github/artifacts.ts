// Reads saved reports out of a workflow run's artifacts. Whatever else the artifacts hold is passed over.

import { InputError } from '../errors.js';
import type { Report } from '../report/report.js';
import { type GitHub, MAY_BE_TEXT, type Repository } from './client.js';
import { GitHubError, hasStatus } from './error.js';
import { ROUTES } from './routes.js';

/** A report of thousands of changes is far smaller. These keep a build's output from being fetched or unpacked. */
const MAX_ARTIFACT_BYTES = 10_000_000;
const MAX_UNPACKED_BYTES = 200_000_000;

export interface Artifact {
  id: number;
  name: string;
  /** In milliseconds since 1970. Infinite when GitHub does not say. */
  savedAt: number;
}

/** Those that can still be downloaded, and are small enough to hold a report. Newest first. */
export async function artifactsOf(github: GitHub, repository: Repository, runId: number): Promise<Artifact[]> {
  const artifacts = await github.paginate(ROUTES.listArtifacts, {
    ...repository,
    run_id: runId,
    per_page: 100,
  });
  return artifacts
    .filter(({ expired, size_in_bytes }) => !expired && size_in_bytes <= MAX_ARTIFACT_BYTES)
    .map(({ id, name, created_at }) => ({ id, name, savedAt: created_at ? Date.parse(created_at) : Infinity }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function reportsIn(github: GitHub, repository: Repository, artifact: Artifact): Promise<Report[]> {
  const bytes = await download(github, repository, artifact);
  if (!bytes) return [];
  const { parseSavedReport } = await import('../report/saved.js');
  return (await jsonFilesIn(bytes)).flatMap((file) => {
    try {
      return [parseSavedReport(new TextDecoder().decode(file), artifact.name)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** Absent when the artifact has expired or was deleted since it was listed. */
async function download(github: GitHub, repository: Repository, { id }: Artifact): Promise<Uint8Array | undefined> {
  try {
    const { data } = await github.request(ROUTES.downloadArtifact, {
      ...repository,
      artifact_id: id,
      archive_format: 'zip',
      ...MAY_BE_TEXT,
    });
    if (data instanceof ArrayBuffer) return new Uint8Array(data);
    // An artifact that was uploaded with `archive: false` is the file itself, which Octokit has decoded or parsed.
    return Buffer.from(typeof data === 'string' ? data : JSON.stringify(data));
  } catch (error) {
    if (hasStatus(error, 404) || hasStatus(error, 410)) return undefined;
    throw error;
  }
}

async function jsonFilesIn(bytes: Uint8Array): Promise<Uint8Array[]> {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b;
  if (!isZip) return [bytes];
  const { unzipSync } = await import('fflate');
  let room = MAX_UNPACKED_BYTES;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (!name.endsWith('.json') || originalSize > room) return false;
    room -= originalSize;
    return true;
  };
  try {
    return Object.values(unzipSync(bytes, { filter }));
  } catch {
    throw new GitHubError(0, 'an artifact is not a whole zip file');
  }
}
