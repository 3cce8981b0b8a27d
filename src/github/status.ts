import type { GitHub } from './client.js';
import type { Repository } from './pull-request.js';

const MAX_DESCRIPTION_LENGTH = 140;

export interface Status {
  state: 'success' | 'failure' | 'error';
  context: string;
  description: string;
  target_url?: string;
}

export async function setStatus(github: GitHub, repository: Repository, sha: string, status: Status): Promise<void> {
  const description = status.description.slice(0, MAX_DESCRIPTION_LENGTH);
  await github.send('POST /repos/{owner}/{repo}/statuses/{sha}', { ...repository, sha, ...status, description });
}
