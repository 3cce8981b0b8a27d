// A GitHub that takes a request and never answers. The client runs in this process, so that its limits can be short.

import { expect, test, vi } from 'vitest';
import { ROUTES } from '../../src/github/routes.js';
import { standIn } from '../support/action.js';

test('all calls of a run share one limit on waiting, and later calls are not even sent', async () => {
  const github = await standIn();
  github.inject('*', { before: () => new Promise(() => {}), times: Infinity });
  vi.stubEnv('GITHUB_API_URL', github.url);
  const { connect } = await import('../../src/github/client.js');
  const client = connect('token', { forOneReply: 500, forFailures: 1000, forPauses: 60_000 });
  const fetchPull = () => client.request(ROUTES.getPull, { owner: 'acme', repo: 'infra', pull_number: 7 });

  await expect(fetchPull()).rejects.toMatchObject({ name: 'GitHubError', status: 0 });
  await expect(fetchPull()).rejects.toThrow('GitHub does not answer');
  expect(github.requests.length).toBeLessThanOrEqual(2);
});
