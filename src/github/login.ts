import type { GitHub } from './client.js';
import { ROUTES } from './routes.js';

const WORKFLOW_LOGIN = 'github-actions[bot]';

/** Whose the token is. GraphQL knows an app's token, and REST only a person's. When both refuse, it is a guess. */
export function loginOf(github: GitHub): Promise<string> {
  return github
    .graphql<{ viewer: { login: string } }>('{ viewer { login } }')
    .then(({ viewer }) => viewer.login)
    .catch(async () => (await github.request(ROUTES.getOwnUser)).data.login)
    .catch(() => WORKFLOW_LOGIN);
}
