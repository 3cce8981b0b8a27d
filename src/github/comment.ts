// Brings a pull request to exactly one right comment. GitHub has no compare-and-swap, so each round looks again.
import { setTimeout as sleep } from 'node:timers/promises';
import { GitHubError, hasStatus } from './client.js';
import { headerFor, isLater, type Stamp, stampOf } from './marker.js';
import type { Comment, Thread } from './thread.js';

/** In UTF-16 units, which fits both readings of GitHub's limit. */
const MAX_LENGTH = 65_536;
const MIN_LENGTH = 1000;
const MAX_ROUNDS = 10;
const MAX_CREATES = 3;
const SETTLE_MS = 500;

export interface Publication {
  title: string;
  stamp: Stamp;
  method: 'update' | 'recreate';
  /** Bring an existing comment up to date, but add none. */
  onlyIfPresent: boolean;
  render(maxLength: number): string;
}

export interface Published {
  url?: string;
  /** Why nothing was written. */
  skipped?: { reason: string; isSuperseded: boolean };
}

export async function publishComment(thread: Thread, publication: Publication): Promise<Published> {
  const { title, stamp, method, onlyIfPresent } = publication;
  const header = headerFor(title, stamp);
  let body = header + publication.render(MAX_LENGTH - header.length);
  let earlier: Set<number> | undefined;
  let created: Comment | undefined;
  let creates = 0;
  let failure = new GitHubError(0, 'the comment kept changing while it was written');

  for (let round = 0; round < MAX_ROUNDS; round++) {
    const own = await thread.ownComments(title);
    earlier ??= new Set(own.map(({ id }) => id));
    // A listing can lag behind a create.
    if (created && !own.some(({ id }) => id === created?.id)) own.push({ ...created, body: '' });
    if (own.length === 0 && onlyIfPresent)
      return { skipped: { reason: 'there is nothing to review', isSuperseded: false } };

    const reason = reasonToSkip(own, stamp, await thread.head());
    const isFresh = (comment: Comment): boolean => !earlier?.has(comment.id);
    if (reason) {
      // The first comment is the one that another run keeps, so only a later one of ours is taken back.
      for (const comment of own.slice(1))
        if (isFresh(comment) && comment.body.startsWith(header)) await thread.remove(comment);
      return { skipped: { reason, isSuperseded: true } };
    }

    const keeper = method === 'update' ? own[0] : own.find(isFresh);
    try {
      if (!keeper) {
        if (++creates > MAX_CREATES) break;
        created = await thread.create(body);
        continue;
      }
      if (keeper.body !== body) await thread.update(keeper, body);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      failure = error;
      if (hasStatus(error, 422) && /too long/i.test(error.message) && body.length > MIN_LENGTH) {
        body = header + publication.render(Math.floor(body.length * 0.6));
        creates = 0;
      } else if (keeper && hasStatus(error, 404)) created = undefined;
      else if (!keeper && error.isUncertain) await sleep(SETTLE_MS);
      else throw error;
      continue;
    }
    for (const comment of own) if (comment !== keeper) await thread.remove(comment);
    if (keeper.minimized) await thread.unhide(keeper);
    return { url: keeper.html_url };
  }
  throw failure;
}

function reasonToSkip(own: Comment[], stamp: Stamp, head: string | undefined): string | undefined {
  if (head && stamp.commit && !head.startsWith(stamp.commit))
    return `the pull request has moved on to commit ${head.slice(0, 7)}`;
  const later = own.flatMap(({ body }) => stampOf(body) ?? []).filter((other) => isLater(other, stamp));
  // With the head confirmed, a later run of another commit is one from before a force-push.
  const isSuperseded = later.some(({ commit }) => head === undefined || commit === stamp.commit);
  return isSuperseded ? 'a later run has already reported' : undefined;
}
