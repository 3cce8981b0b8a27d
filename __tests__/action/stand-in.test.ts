import { expect, test } from 'vitest';
import { checkReply, checkRequest, shaped } from '../support/github/openapi.js';
import { startStandIn } from '../support/github/stand-in.js';
import { HEAD } from '../support/github/state.js';

const COMMENTS = '/repos/acme/infra/issues/7/comments';

test.each([
  ['an unknown route', 'GET', '/repos/acme/infra/hooks', undefined, 'no such route'],
  ['an unknown parameter', 'GET', `${COMMENTS}?sort=created`, undefined, 'no such parameter: sort'],
  ['a number that is none', 'GET', '/repos/acme/infra/pulls/undefined', undefined, 'must be integer'],
  ['a missing body', 'POST', COMMENTS, undefined, 'the body is missing'],
  ['a field of the wrong type', 'POST', COMMENTS, { body: 1 }, 'body/body must be string'],
  ['a misspelt field', 'POST', COMMENTS, { body: '', bdy: '' }, 'no such field: bdy'],
  ['a word outside its list', 'POST', `/repos/acme/infra/statuses/${HEAD}`, { state: 'red' }, 'allowed values'],
])('the validator rejects %s', (_, method, target, body, problem) => {
  expect(checkRequest(method, target, body).problems.join()).toContain(problem);
});

test('the validator rejects a wrong reply', () => {
  const comment = shaped('issue-comment', { body: 'text' });
  expect(checkReply('issues/create-comment', 201, comment)).toEqual([]);
  expect(checkReply('issues/create-comment', 200, comment)).toEqual(['no such status: 200']);
  expect(checkReply('issues/create-comment', 201, { ...comment, id: '1' })).toEqual(['reply/id must be integer']);
  expect(checkReply('issues/list-comments', 200, [{ id: 1 }]).join()).toContain('must have required property');
});

test('a wrong request makes closing the stand-in fail', async () => {
  const github = await startStandIn();
  await fetch(github.url + COMMENTS, { method: 'POST', body: '{"body":1}' });
  expect(github.state.comments).toEqual([]);
  await expect(github.close()).rejects.toThrow('body/body must be string');
});

test('the stand-in keeps what it is sent, and pages it', async () => {
  const github = await startStandIn();
  for (const body of ['one', 'two']) await fetch(github.url + COMMENTS, { method: 'POST', body: `{"body":"${body}"}` });
  const page = await fetch(`${github.url}${COMMENTS}?per_page=1`);
  const pull = await fetch(`${github.url}/repos/acme/infra/pulls/7`);
  const [comments, { head }] = [await page.json(), await pull.json()];
  await github.close();
  expect(comments).toMatchObject([{ body: 'one', user: { login: 'github-actions[bot]' } }]);
  expect(page.headers.get('link')).toContain('page=2>; rel="next"');
  expect(head.sha).toBe(HEAD);
});
