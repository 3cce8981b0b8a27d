// What the differences of one unknown argument amount to, now that its value is worked out as far as it can be.
import type { Context } from '../comparators/comparator.js';
import { compare } from '../diff/compare.js';
import { type Difference, differenceAt, type Place, placeAt } from '../diff/difference.js';
import { anyMarked } from '../plan/masks.js';
import { type Expectation, holdsHole, type LateDocument, UNKNOWN_STATEMENTS } from '../resolve/expectation.js';
import { WORKED_OUT } from '../rules/engine-reasons.js';
import type { Explanation, Rule } from '../rules/rule.js';
import { scopeOf, usesOf } from '../rules/scope.js';
import { memoizeWeakly } from '../value/collections.js';
import { at, child, keyOf, UNKNOWN, type Value } from '../value/value.js';
import type { Nature } from './judgement.js';
import type { Natured } from './observe.js';

const isComputed = ({ nature }: Natured): boolean => nature.kind === 'computed';
const isEdit = ({ explanation, mark }: Difference): boolean => !explanation && !mark;
/** Respellings that are proven need no word of their own. An assumption does, and so does a mark that is lost. */
const isNotable = ({ explanation }: Difference): boolean => explanation?.basis !== 'proven';

export function observeExpected(
  differences: Natured[],
  expectation: Expectation,
  root: Place,
  context: Context,
): Natured[] {
  const place = placeAt(root, [expectation.attribute]);
  const computed = differences.filter(isComputed);
  const computedPaths = new Set(computed.map(({ path }) => keyOf(path)));
  // Without the source, one expression for a list of blocks seems to set even the fields that the provider computes.
  if (expectation.unknownPaths.every((path) => computedPaths.has(keyOf(path)))) return differences;
  const rest = asPolicyIfLate(place, expectation, context) ?? differences.filter((item) => !isComputed(item));
  const { outlook } = expectation;
  const asPlanned = { ...place, after: child(context.change.after, expectation.attribute) };
  const whole = (nature: Nature, explanation?: Explanation): Natured => ({
    ...differenceAt(asPlanned, explanation),
    nature,
  });
  const isUpdate = context.change.before !== null;

  if (outlook.kind === 'exact') {
    const shown = rest.map((difference): Natured => ({ ...difference, nature: { kind: 'edit', expectation } }));
    if (!isUpdate || rest.some(isEdit)) return [...shown, ...computed];
    const respelled = rest.filter((item) => !isNotable(item) && !item.mark).map(({ path }) => path);
    const same = whole({ kind: 'same', expectation, respelled }, whySame(root, expectation));
    return [same, ...shown.filter(isNotable), ...computed];
  }
  if (outlook.kind === 'renewed' && isUpdate && isSameWith(outlook.withOldValues, place, computed, context)) {
    return [whole({ kind: 'effect', expectation }), ...computed];
  }

  // A rule that explains a difference may have taken a hole for a value, so only what it left counts here.
  const visible = rest.filter(({ explanation }) => !explanation);
  const openLists = listsWithHoles(visible);
  const shown = visible.map((item) => ({ ...item, nature: natureBesideHoles(item, expectation, openLists) }));
  const isStillOpen = shown.some(({ nature }) => nature.kind === 'open');
  const open = isStillOpen ? [] : [whole({ kind: 'open', expectation })];
  return [...shown, ...open, ...hintsFor(root, expectation, context), ...computed];
}

/** What seems to go may come back, through a hole in its list or as a default of a block that is unknown as a whole. */
function natureBesideHoles({ place }: Difference, expectation: Expectation, openLists: Set<Place | undefined>): Nature {
  const isFieldOfOpenBlock = expectation.outlook.kind === 'open' && typeof place.step === 'string' && !place.inDocument;
  const mayComeBack = place.after === undefined && (openLists.has(place.parent) || isFieldOfOpenBlock);
  return { kind: mayComeBack || isOpenMember(place) ? 'open' : 'edit', expectation };
}

const isOpenMember = ({ step, after }: Place): boolean => holdsHole(after) || holdsHole(step);

/** The lists and maps in which a hole may turn out to be a member that seems to go. */
function listsWithHoles(differences: Difference[]): Set<Place | undefined> {
  const lists = differences.flatMap(({ place }) => {
    if (!isOpenMember(place)) return [];
    // The statements of a document that is not known stand as one, which may have been paired with an old statement.
    if (place.step === UNKNOWN_STATEMENTS) return [place.parent, place.parent?.parent];
    return Array.isArray(place.parent?.after) || holdsHole(place.step) ? [place.parent] : [];
  });
  return new Set(lists);
}

function isSameWith(after: Value, place: Place, computed: Natured[], context: Context): boolean {
  const differences = compare({ ...place, after }, { context }).filter(({ explanation }) => !explanation);
  // What the provider computes is still unknown here, and was set apart already.
  return differences.length <= computed.length && differences.every((item) => item.place.after === UNKNOWN);
}

/** Our rendering of a document is trusted to mean the same as the provider's only where a rule compares it so. */
function whySame(root: Place, expectation: Expectation): Explanation | undefined {
  if (expectation.provenance.documents.length === 0) return WORKED_OUT;
  const rules = expectation.unknownPaths.map((path) => latePolicyRuleAt(placeAt(root, path)));
  return rules.includes(undefined) ? undefined : rules[0];
}

/** An output, or an attribute that a team's rule names, is no policy until it is known to hold a document. */
function asPolicyIfLate(place: Place, { provenance }: Expectation, context: Context): Difference[] | undefined {
  const rule = provenance.documents.length > 0 ? latePolicyRuleAt(place) : undefined;
  if (!rule || typeof place.after !== 'string') return undefined;
  return compare({ ...place, scope: policyScope(rule) }, { context });
}

/**
 * Where nothing at all is known of a value, the late documents that it is built from are the best clue. A sketch is a
 * clue anyway, since none of it is in the value.
 */
function hintsFor(root: Place, expectation: Expectation, context: Context): Natured[] {
  const { attribute, unknownPaths, provenance } = expectation;
  const blanks = unknownPaths.filter((path) => at(root.after, path) === UNKNOWN);
  const documents = provenance.documents.filter(({ form }) => blanks.length > 0 || form === 'sketch');
  if (documents.length === 0) return [];
  const [path, ...otherPaths] = blanks.length > 0 ? blanks : unknownPaths;
  const place = placeAt(root, path && otherPaths.length === 0 ? path : [attribute]);
  return documents.flatMap((document) => {
    const differences = differencesFrom(document, place, context);
    // With several documents, what one of them lacks may well be in another.
    const isWhole = provenance.documents.length === 1;
    const telling = isWhole ? differences : differences.filter((item) => item.place.after !== undefined);
    return telling.map(
      (item): Natured => ({ ...item, nature: { kind: 'hint', expectation, document: document.read } }),
    );
  });
}

function differencesFrom({ value, marks }: LateDocument, place: Place, context: Context): Difference[] {
  const isMarked = [marks, place.beforeMarks, place.afterMarks].some(anyMarked);
  const before = typeof place.before === 'string' ? place.before : undefined;
  const scope = policyScope(latePolicyRuleAt(place) ?? ANY_POLICY);
  const opened = { ...place, before, after: value, beforeMarks: isMarked, afterMarks: isMarked, scope };
  return compare(opened, { context }).filter(isEdit);
}

const latePolicyRuleAt = ({ scope }: Place): Rule | undefined => usesOf(scope, 'late-policy')[0]?.rule;

const ANY_POLICY: Rule = { ...WORKED_OUT, type: '*', paths: {} };
const policyScope = memoizeWeakly((rule: Rule) =>
  scopeOf([{ ...rule, paths: { policy: 'iam-policy' } }]).enter('policy', []),
);
