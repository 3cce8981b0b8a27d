// A repository that holds a project and the built action, and whose workflow act runs for a pull request.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { folderWith, ROOT } from '../../support/files.js';
import { startStandIn } from '../../support/github/stand-in.js';
import { BASE, REPOSITORY, TOKEN } from '../../support/github/state.js';
import { attempt, copyOfProject, run } from './programs.js';

export async function openPullRequest(project) {
  const folder = copyOfProject(project);
  for (const name of ['action.yml', 'dist']) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const git = (...args) => run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  await git('init', '--initial-branch', 'feature');
  const github = await startStandIn();
  onTestFinished(() => github.close());

  /** Commits the folder as it is, and runs the workflow. */
  async function push() {
    await git('add', '--all');
    await git('commit', '--allow-empty', '--message', 'Change');
    const [pull] = github.state.pulls;
    pull.head = (await git('rev-parse', 'HEAD')).trim();
    const head = { sha: pull.head, ref: pull.branch, repo: { full_name: REPOSITORY } };
    const event = {
      action: 'synchronize',
      number: pull.number,
      pull_request: { number: pull.number, head, base: { sha: BASE, ref: pull.base } },
    };
    const { code, log } = await attempt(
      folder,
      'act',
      'pull_request',
      `--eventpath=${join(folderWith({ 'event.json': event }), 'event.json')}`,
      '--platform=ubuntu-latest=-self-hosted',
      '--container-daemon-socket=-',
      '--no-cache-server',
      `--secret=GITHUB_TOKEN=${TOKEN}`,
      `--env=GITHUB_REPOSITORY=${REPOSITORY}`,
      `--env=GITHUB_API_URL=${github.url}`,
      `--env=GITHUB_GRAPHQL_URL=${github.graphqlUrl}`,
    );
    return { code, log, commit: pull.head, comments: structuredClone(github.state.comments) };
  }
  return { folder, push };
}
