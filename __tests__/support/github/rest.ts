// What GitHub does on each REST call, by the operation's id.
import { shaped } from './openapi.js';
import { addComment, REPOSITORY } from './state.js';

export const failure = (status, message, rest) => ({
  status,
  body: { message, documentation_url: 'https://docs.github.com/rest', ...rest },
});
const NOT_FOUND = failure(404, 'Not Found');
const DENIED = failure(403, 'Resource not accessible by integration');
const invalid = (resource, field, message) =>
  failure(422, 'Validation Failed', { errors: [{ resource, code: 'custom', field, message }] });
const ok = (body, status = 200) => ({ status, body });

const asComment = ({ id, pull, author, body, minimized }) =>
  shaped('issue-comment', {
    id,
    node_id: `IC_${id}`,
    html_url: `https://github.test/${REPOSITORY}/pull/${pull}#issuecomment-${id}`,
    user: author === null ? null : { login: author },
    body,
    minimized: minimized ? { reason: 'outdated' } : null,
  });
const asPull = (schema, { number, state, head, branch, from, base, mergedAs }) =>
  shaped(schema, {
    number,
    state,
    head: { sha: head, ref: branch, repo: { full_name: from } },
    base: { ref: base },
    merge_commit_sha: mergedAs,
    ...(schema === 'pull-request' && { merged: Boolean(mergedAs) }),
  });
const asSimplePull = (pull) => asPull('pull-request-simple', pull);
const asLabel = (name) => shaped('label', { name });

function paged(items, shape, { page = 1, per_page: asked = 30 }) {
  const size = Math.min(asked, 100);
  const hasMore = items.length > page * size;
  return { ...ok(items.slice((page - 1) * size, page * size).map(shape)), nextPage: hasMore ? page + 1 : undefined };
}

function tooLong(state, body) {
  if (Buffer.byteLength(body) <= state.maxCommentBytes) return undefined;
  return invalid('IssueComment', 'body', 'Body is too long (maximum is 65536 characters)');
}

function treeAt({ repositories }, { owner, repo, ref = 'main' }) {
  const repository = repositories[`${owner}/${repo}`];
  const sha = repository?.refs[ref] ?? ref;
  return { sha, files: repository?.files[sha] };
}

const onPull = (handle) => (state, parameters, body) => {
  const pull = state.pulls.find(({ number }) => number === (parameters.pull_number ?? parameters.issue_number));
  return pull ? handle(state, pull, { ...parameters, ...body }) : NOT_FOUND;
};
const onComment = (handle) => (state, parameters, body) => {
  const comment = state.comments.find(({ id }) => id === parameters.comment_id);
  return comment ? handle(state, comment, body) : NOT_FOUND;
};

const HANDLERS = {
  'users/get-authenticated': ({ login }) => (login.endsWith('[bot]') ? DENIED : ok(shaped('public-user', { login }))),

  'pulls/get': onPull((_, pull) => ok(asPull('pull-request', pull))),
  'pulls/list': ({ pulls }, { head, state = 'open', ...page }) => {
    const isFrom = ({ from, branch }) => !head || head === `${from.split('/')[0]}:${branch}`;
    const found = pulls.filter((pull) => isFrom(pull) && [pull.state, 'all'].includes(state));
    return paged(found, asSimplePull, page);
  },
  // As on GitHub, this finds no pull request from a fork.
  'repos/list-pull-requests-associated-with-commit': ({ pulls }, { commit_sha: sha, ...page }) => {
    const found = pulls.filter(({ from, head, commits }) => from === REPOSITORY && [head, ...commits].includes(sha));
    return paged(found, asSimplePull, page);
  },

  'issues/list-comments': onPull(({ comments }, { number }, page) => {
    const found = comments.filter(({ pull }) => pull === number);
    return paged(found, asComment, page);
  }),
  'issues/create-comment': onPull(
    (state, { number }, { body }) =>
      tooLong(state, body) ?? ok(asComment(addComment(state, { pull: number, body })), 201),
  ),
  'issues/update-comment': onComment(
    (state, comment, { body }) => tooLong(state, body) ?? ok(asComment(Object.assign(comment, { body }))),
  ),
  'issues/delete-comment': onComment(({ comments }, comment) => {
    comments.splice(comments.indexOf(comment), 1);
    return { status: 204 };
  }),

  'issues/list-labels-on-issue': onPull((_, { labels }, page) => paged(labels, asLabel, page)),
  'issues/add-labels': onPull((_, pull, { labels }) => {
    if (labels.some((name) => [...name].length > 50)) return invalid('Label', 'name', 'name is too long');
    pull.labels = [...new Set([...pull.labels, ...labels])];
    return ok(pull.labels.map(asLabel));
  }),
  'issues/remove-label': onPull((_, pull, { name }) => {
    if (!pull.labels.includes(name)) return failure(404, 'Label does not exist');
    pull.labels = pull.labels.filter((label) => label !== name);
    return ok(pull.labels.map(asLabel));
  }),

  'repos/create-commit-status': ({ statuses }, { sha }, body) => {
    if (body.description?.length > 140) return invalid('Status', 'description', 'description is too long');
    statuses.push({ sha, ...body });
    return ok(shaped('status', body), 201);
  },
  'repos/get-commit': (state, parameters) => {
    const { sha, files } = treeAt(state, parameters);
    return files ? ok(shaped('commit', { sha })) : NOT_FOUND;
  },
  'repos/get-content': (state, parameters) => {
    const { path } = parameters;
    const { files = {} } = treeAt(state, parameters);
    if (Object.keys(files).some((file) => file.startsWith(`${path}/`))) return ok([]);
    if (files[path] === undefined) return NOT_FOUND;
    const content = Buffer.from(files[path]).toString('base64').replace(/.{60}/g, '$&\n');
    return ok(shaped('content-file', { path, encoding: 'base64', content }));
  },
};

function isPermitted({ permissions }, operation, method) {
  if (operation.startsWith('users/')) return true;
  const scope = /status/.test(operation) ? 'statuses' : /^repos\/get/.test(operation) ? 'contents' : 'pull-requests';
  return permissions[scope] === 'write' || (permissions[scope] === 'read' && method === 'GET');
}

export function answerRest(state, { operation, method, parameters, body }) {
  const { owner, repo } = parameters;
  if (owner && !state.repositories[`${owner}/${repo}`]) return NOT_FOUND;
  return isPermitted(state, operation, method) ? HANDLERS[operation](state, parameters, body) : DENIED;
}
