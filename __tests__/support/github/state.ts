// What the stand-in's GitHub holds. Tests read and change it freely.

export const REPOSITORY = 'acme/infra';
export const TOKEN = 'ghs_StandInToken0123456789';
export const BOT = 'github-actions[bot]';
export const HEAD = 'a1'.repeat(20);
export const BASE = 'b2'.repeat(20);

export const pullRequest = (fields = {}) => ({
  number: 7,
  state: 'open',
  head: HEAD,
  branch: 'feature',
  /** Another repository's name makes it a fork. */
  from: REPOSITORY,
  base: 'main',
  labels: [],
  /** Its commits besides the head. */
  commits: [],
  mergedAs: undefined,
  ...fields,
});

export function initialState(fields) {
  return {
    /** Whose the token is. Only a person's token may call `GET /user`. */
    login: BOT,
    permissions: { contents: 'read', 'pull-requests': 'write', statuses: 'write' },
    maxCommentBytes: 262_144,
    pulls: [pullRequest()],
    /** `{ id, pull, author, body, minimized }`, oldest first. */
    comments: [],
    /** `{ sha, state, context, description, target_url }`, oldest first. */
    statuses: [],
    /** By repository: `refs` maps names to commits, and `files` maps commits to `{ path: text }`. */
    repositories: { [REPOSITORY]: { refs: { main: BASE }, files: { [BASE]: {} } } },
    lastId: 1000,
    ...fields,
  };
}

export function addComment(state, fields) {
  const comment = { id: ++state.lastId, pull: 7, author: state.login, minimized: false, ...fields };
  state.comments.push(comment);
  return comment;
}
