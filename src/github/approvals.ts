// Reads sign-offs from a pull request's comments. This is the one place where a comment decides the gate.

import { signOffCommand } from '../gate/sign-off.js';
import type { GitHub, Repository } from './client.js';
import { hasAnyMarker } from './marker.js';
import { ROUTES } from './routes.js';

export interface SignOffRequest {
  pullRequest: number;
  /** Who opened it. */
  author: string;
  /** The id that stands for this very plan. */
  id: string;
  /** Those who may approve. */
  logins: string[];
}

type Refusal = 'not-named' | 'author' | 'edited' | 'other-id';

/** A comment that holds the command. */
export type Approval = { kind: 'valid'; login: string } | { kind: 'refused'; login: string; because: Refusal };

export async function readApprovals(
  github: GitHub,
  repository: Repository,
  { pullRequest, author, id, logins }: SignOffRequest,
): Promise<Approval[]> {
  const comments = await github.paginate(ROUTES.listComments, {
    ...repository,
    issue_number: pullRequest,
    per_page: 100,
  });
  return comments.flatMap(({ user, body = '', created_at, updated_at }): Approval[] => {
    // Our own comment offers the command, and under a person's token it is written in that person's name.
    if (!user || hasAnyMarker(body)) return [];
    const { login } = user;
    const isNamed = logins.some((named) => isSameLogin(named, login));
    const commands = commandsIn(body);
    if (!commands.includes(signOffCommand(id)))
      return isNamed && commands.length > 0 ? [{ kind: 'refused', login, because: 'other-id' }] : [];
    if (!isNamed) return [{ kind: 'refused', login, because: 'not-named' }];
    if (isSameLogin(author, login)) return [{ kind: 'refused', login, because: 'author' }];
    // Anyone with write access can edit another person's comment, and it keeps that person's name.
    if (created_at !== updated_at) return [{ kind: 'refused', login, because: 'edited' }];
    return [{ kind: 'valid', login }];
  });
}

const isSameLogin = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The command must be a line of its own. Quoting it, or asking about it, approves nothing. */
function commandsIn(body: string): string[] {
  return spokenLines(body)
    .map((line) => line.replace(/^`(.*)`$/, '$1'))
    .filter((line) => line.startsWith(signOffCommand('')));
}

/** The lines that a reader takes for the writer's own words: not those in a quotation, in code, or in an HTML comment. */
function spokenLines(body: string): string[] {
  const spoken: string[] = [];
  let openFence: string | undefined;
  let isHidden = false;
  let isQuoted = false;
  let openTags = 0;
  for (const line of body.split('\n').map((text) => text.trimEnd())) {
    const fence = /^(`{3,}|~{3,})/.exec(line.trimStart())?.[0];
    if (openFence) {
      const closes = fence === line.trimStart() && fence.startsWith(openFence);
      if (closes) openFence = undefined;
    } else if (isHidden || line.includes('<!--')) {
      isHidden = !line.slice(line.lastIndexOf('<!--') + 1).includes('-->');
    } else if (fence) openFence = fence;
    else {
      // In Markdown a quotation runs on to the next empty line, with or without its `>`.
      isQuoted = line !== '' && (isQuoted || line.trimStart().startsWith('>'));
      if (!isQuoted && openTags === 0) spoken.push(line);
      openTags = Math.max(0, openTags + tagsOpenedBy(line));
    }
  }
  return spoken;
}

/** How many more HTML quotations and code blocks the line opens than it closes. */
function tagsOpenedBy(line: string): number {
  const tags = line.match(/<\/?(blockquote|code|pre)(?=[\s>]|$)/gi) ?? [];
  return tags.reduce((count, tag) => count + (tag.startsWith('</') ? -1 : 1), 0);
}
