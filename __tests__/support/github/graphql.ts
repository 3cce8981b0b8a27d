// The two things that only GraphQL can do. The OpenAPI description does not cover them.

export function checkGraphql(body) {
  const query = String(body?.query);
  if (/^\{ viewer \{ login \} \}$/.test(query)) return { operation: 'graphql/viewer', problems: [] };
  if (/unminimizeComment\(input: \{ subjectId: \$id \}\)/.test(query) && typeof body.variables?.id === 'string')
    return { operation: 'graphql/unminimize', problems: [] };
  return { problems: ['no such query'] };
}

export function answerGraphql(state, { operation, body }) {
  if (operation === 'graphql/viewer') return { status: 200, body: { data: { viewer: { login: state.login } } } };
  const comment = state.comments.find(({ id }) => `IC_${id}` === body.variables.id);
  // GraphQL reports a failure with status 200.
  if (!comment) return { status: 200, body: { data: null, errors: [{ type: 'NOT_FOUND', message: 'No such node' }] } };
  comment.minimized = false;
  return { status: 200, body: { data: { unminimizeComment: { clientMutationId: null } } } };
}
