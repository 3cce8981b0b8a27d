// Brings a pull request to exactly one right comment. GitHub has no compare-and-swap, so each round looks again.
import type { Fits } from '../render/markdown.js';
import { GitHubError, hasStatus } from './client.js';
import { headerFor, isLater, type Stamp, stampOf } from './marker.js';
import type { Comment, Thread } from './thread.js';

/** In UTF-16 units, which fits both readings of GitHub's limit. */
const MAX_LENGTH = 65_536;
/** The more generous reading. It is tried only where the other would cost a destroyed address. */
const MAX_BYTES = 262_144;
const MIN_LENGTH = 1000;
const MAX_ROUNDS = 20;
const MAX_CREATES = 3;

export interface Publication {
  title: string;
  stamp: Stamp;
  method: 'update' | 'recreate';
  /** Bring an existing comment up to date, but add none. */
  onlyIfPresent: boolean;
  render(fits: Fits, mayFit?: Fits): string;
}

export interface Published {
  url?: string;
  /** Why nothing was written. */
  skipped?: { reason: string; isSuperseded: boolean };
}

export async function publishComment(thread: Thread, publication: Publication): Promise<Published> {
  const { title, stamp, method, onlyIfPresent } = publication;
  const header = headerFor(title, stamp);
  const bodyWithin = (maxLength: number, mayFit?: Fits): string =>
    header + publication.render(({ length }) => header.length + length <= maxLength, mayFit);
  let body = bodyWithin(MAX_LENGTH, (markdown) => Buffer.byteLength(header + markdown) <= MAX_BYTES);
  let earlier: Set<number> | undefined;
  let created: Comment | undefined;
  let [creates, failures] = [0, 0];
  const gone = new Set<number>();
  const isFresh = ({ id }: Comment): boolean => !earlier?.has(id);

  for (let round = 0; round < MAX_ROUNDS; round++) {
    // A listing can lag behind a create or a delete.
    const listed = await thread.ownComments(title);
    if (created && !listed.some(({ id }) => id === created?.id)) listed.push({ ...created, body: '' });
    const own = listed.filter(({ id }) => !gone.has(id));
    earlier ??= new Set(own.map(({ id }) => id));
    if (own.length === 0 && onlyIfPresent)
      return { skipped: { reason: 'there is nothing to review', isSuperseded: false } };

    const reason = reasonToSkip(own, stamp, await thread.head(stamp.commit));
    if (reason) {
      // The first comment is the one that another run keeps, so only a later one of ours is taken back.
      for (const comment of own.slice(1))
        if (isFresh(comment) && comment.body.startsWith(header)) await thread.remove(comment);
      return { skipped: { reason, isSuperseded: true } };
    }

    const keeper = method === 'update' ? own[0] : own.find(isFresh);
    try {
      if (!keeper) {
        if (creates === MAX_CREATES) break;
        created = await thread.create(body);
        creates++;
        continue;
      }
      if (keeper.body !== body) await thread.update(keeper, body);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      if (isTooLong(error) && body.length > MIN_LENGTH)
        body = bodyWithin(body.length > MAX_LENGTH ? MAX_LENGTH : body.length * 0.6);
      else if (keeper && hasStatus(error, 404)) gone.add(keeper.id);
      // The write may have been stored, and a newer report may come during the wait, so it is not simply repeated.
      else await thread.waitOut(error, failures++);
      continue;
    }

    // A comment that stays hidden would hide the report, so it makes way for a new one.
    const isVisible = !keeper.minimized || (await thread.unhide(keeper));
    const surplus = own.filter((comment) => comment !== keeper || !isVisible);
    if (surplus.length === 0) return { url: keeper.html_url };
    // Another run may have chosen another comment to keep, which the next round will show.
    for (const comment of surplus) {
      await thread.remove(comment);
      gone.add(comment.id);
    }
  }
  throw new GitHubError(0, 'the comment kept changing while it was written');
}

const isTooLong = (error: GitHubError): boolean => hasStatus(error, 422) && /too long/i.test(error.message);

function reasonToSkip(own: Comment[], stamp: Stamp, head: string | undefined): string | undefined {
  if (head && stamp.commit && !head.startsWith(stamp.commit))
    return `the pull request has moved on to commit ${head.slice(0, 7)}`;
  const later = own.flatMap(({ body }) => stampOf(body) ?? []).filter((other) => isLater(other, stamp));
  // With the head confirmed, a later run of another commit is one from before a force-push.
  // And a re-run has planned afresh, however old its number is.
  const isSuperseded = later.some(
    ({ commit, run }) => head === undefined || (commit === stamp.commit && (stamp.attempt === 1 || run === stamp.run)),
  );
  return isSuperseded ? 'a later run has already reported' : undefined;
}
