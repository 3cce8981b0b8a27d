// The calls on one pull request's comments.

import { type GitHub, type Repository, WITHOUT_RETRY } from './client.js';
import { unlessMissing } from './error.js';
import { loginOf } from './login.js';
import { ROUTES } from './routes.js';

export interface Comment {
  id: number;
  node_id: string;
  body: string;
  html_url: string;
  isHidden: boolean;
}

export interface Thread {
  /** Those that the token's account wrote, oldest first. A marker alone can be pasted by anyone. */
  ownComments(): Promise<Comment[]>;
  create(body: string): Promise<Comment>;
  update(comment: Comment, body: string): Promise<void>;
  remove(comment: Comment): Promise<void>;
  /** Whether the comment can be seen again. */
  unhide(comment: Comment): Promise<boolean>;
  waitOut: GitHub['waitOut'];
}

const UNHIDE = 'mutation($id: ID!) { unminimizeComment(input: { subjectId: $id }) { clientMutationId } }';

export function threadOf(github: GitHub, repository: Repository, number: number): Thread {
  const issue = { ...repository, issue_number: number };
  let login: string | undefined;
  return {
    async ownComments() {
      login ??= await loginOf(github);
      const comments = await github.paginate(ROUTES.listComments, { ...issue, per_page: 100 });
      return comments
        .filter(({ user }) => user?.login === login)
        .map(toComment)
        .sort((a, b) => a.id - b.id);
    },
    async create(body) {
      const { data } = await github.request(ROUTES.createComment, { ...issue, body, ...WITHOUT_RETRY });
      // The login may have been a guess, and this settles it.
      login = data.user?.login ?? login;
      return toComment(data);
    },
    async update({ id }, body) {
      await github.request(ROUTES.updateComment, { ...repository, comment_id: id, body, ...WITHOUT_RETRY });
    },
    async remove({ id }) {
      await unlessMissing(github.request(ROUTES.deleteComment, { ...repository, comment_id: id }));
    },
    unhide: ({ node_id: id }) =>
      github.graphql(UNHIDE, { id }).then(
        () => true,
        () => false,
      ),
    waitOut: github.waitOut,
  };
}

function toComment(
  data: Pick<Comment, 'node_id' | 'html_url'> & { id: number | bigint; body?: string; minimized?: unknown },
): Comment {
  const { id, node_id, html_url, body = '', minimized } = data;
  return { id: Number(id), node_id, html_url, body, isHidden: Boolean(minimized) };
}
