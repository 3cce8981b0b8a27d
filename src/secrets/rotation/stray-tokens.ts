// Arguments without a label may be put in another order, so that a plain one stands in the place of the secret.
import { memoize } from '../../value/collections.js';
import { replaceSpans, type Span, shifted, wholeOf } from '../spans.js';
import { frameOf, type Hunk, holdsSecret, type Line } from './lines.js';
import { fitsFrame, type Partners } from './partners.js';
import { holdsWord, randomValuesIn, tokensInValue } from './words.js';

/** Where no token was `found` for a secret, those that go from its line, or else from a line of the same form. */
export function strayTokens(hunks: Hunk[], allPartners: Partners[], found: Span[]): Span[] {
  const partnerOf = new Map(allPartners.map(({ ours, theirs }) => [ours, theirs]));
  const valuesIn = memoize((line: Line): Span[] =>
    randomValuesIn(line.text, wholeOf(line.text)).map((span) => shifted(span, line.start)),
  );
  const isFound = (token: Span): boolean => found.some(({ start, end }) => start < token.end && token.start < end);
  const plainTokenCount = (lines: Line[]): number =>
    lines.flatMap(({ text, secrets }) => tokensInValue(replaceSpans(text, secrets, () => ' '))).length;
  const elsewhere = hunks.filter(({ ours }) => plainTokenCount(ours) === 0).flatMap(({ theirs }) => theirs);

  return hunks
    .flatMap(({ ours }) => ours.filter(holdsSecret))
    .flatMap((line) => {
      const partner = partnerOf.get(line);
      const inPartner = partner ? valuesIn(partner) : [];
      if ((partner && holdsSecret(partner)) || inPartner.some(isFound)) return [];
      if (inPartner.length > plainTokenCount([line])) return inPartner;
      const { lead, trail } = frameOf(line);
      // A line with words is paired wherever it went, but an element of a YAML list has none.
      if (holdsWord(lead + trail)) return [];
      const isOnlyToken = (other: Line, { start, end }: Span): boolean =>
        end - start === other.text.length - lead.length - trail.length;
      return elsewhere
        .filter((other) => fitsFrame(line, other))
        .flatMap((other) => valuesIn(other).filter((token) => isOnlyToken(other, token)));
    });
}
