// The calls on one pull request's comments.
import { type GitHub, GitHubError, hasField, listAll, unlessMissing } from './client.js';
import { hasMarker } from './marker.js';
import { fetchPullRequest, type Repository } from './pull-request.js';

export interface Comment {
  id: number;
  node_id?: string;
  body: string;
  html_url: string;
  user?: { login: string } | null;
  minimized?: unknown;
}

export interface Thread {
  /** Ours by author and by marker, oldest first. A marker alone can be pasted by anyone. */
  ownComments(title: string): Promise<Comment[]>;
  /** The commit that a report must be of to be current. Absent when GitHub does not say. */
  head(planned?: string): Promise<string | undefined>;
  create(body: string): Promise<Comment | undefined>;
  update(comment: Comment, body: string): Promise<void>;
  remove(comment: Comment): Promise<void>;
  /** Whether the comment can be seen again. */
  unhide(comment: Comment): Promise<boolean>;
  waitOut: GitHub['waitOut'];
}

export function threadOf(github: GitHub, repository: Repository, number: number, graphqlUrl: string): Thread {
  const issue = { ...repository, issue_number: number };
  let login: Promise<string> | undefined;
  return {
    async ownComments(title) {
      login ??= loginOf(github, graphqlUrl);
      const author = await login;
      const comments = await listAll<Comment>(
        github,
        'GET /repos/{owner}/{repo}/issues/{issue_number}/comments',
        issue,
      );
      return comments
        .filter(({ user, body }) => user?.login === author && hasMarker(body ?? '', title))
        .sort((a, b) => a.id - b.id);
    },
    head: (planned) =>
      fetchPullRequest(github, repository, number).then(
        ({ head, merged, merge_commit_sha: merge }) => (merged && merge === planned ? planned : head.sha),
        () => undefined,
      ),
    async create(body) {
      const { data } = await github.sendOnce('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', {
        ...issue,
        body,
      });
      if (!hasField('id')(data)) return undefined;
      // The login may have been a guess, and this settles it.
      const { user } = data as Comment;
      if (user) login = Promise.resolve(user.login);
      return data as Comment;
    },
    async update({ id }, body) {
      await github.sendOnce('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', {
        ...repository,
        comment_id: id,
        body,
      });
    },
    async remove({ id }) {
      await unlessMissing(
        github.send('DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}', { ...repository, comment_id: id }),
      );
    },
    async unhide({ node_id: id }) {
      const query = 'mutation($id: ID!) { unminimizeComment(input: { subjectId: $id }) { clientMutationId } }';
      // GraphQL reports a failure with status 200.
      return github.send(`POST ${graphqlUrl}`, { query, variables: { id } }).then(
        ({ data }) => !hasField('errors')(data),
        () => false,
      );
    },
    waitOut: github.waitOut,
  };
}

/** GraphQL knows an app's token, and `GET /user` only a person's. */
async function loginOf(github: GitHub, graphqlUrl: string): Promise<string> {
  const ask = async <T>(route: string, parameters?: Record<string, unknown>): Promise<T | undefined> => {
    try {
      return (await github.send(route, parameters)).data as T;
    } catch (error) {
      if (error instanceof GitHubError) return undefined;
      throw error;
    }
  };
  const viewer = await ask<{ data?: { viewer?: { login?: string } } }>(`POST ${graphqlUrl}`, {
    query: '{ viewer { login } }',
  });
  return viewer?.data?.viewer?.login ?? (await ask<{ login?: string }>('GET /user'))?.login ?? 'github-actions[bot]';
}
