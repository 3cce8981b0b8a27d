// What a data source that is read only during apply will give, where that can be told.
import {
  directHole,
  type HclValue,
  type Hole,
  labelsIn,
  nullOf,
  SENSITIVE,
  toPlanValue,
  tuple,
  withLabels,
} from '../hcl/index.js';
import { anyMarked } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import { type Fields, holdsUnknown, isFields, isUnset, mapFields, UNKNOWN, type Value } from '../value/value.js';
import type { Arguments } from './arguments.js';
import type { Definitions } from './definitions.js';
import type { LateDocument } from './expectation.js';
import { filledIn } from './expected-value.js';
import { Placeholders } from './policy-document/placeholders.js';
import { DOCUMENT_INPUTS, isPolicyDocument, renderPolicyDocument } from './policy-document/render.js';
import { sketchPolicyDocument } from './policy-document/sketch.js';
import { type Fact, outOfSight, withFacts } from './provenance.js';
import { isStable, type StableReads } from './stable-reads.js';
import { withNamedHoles } from './survey.js';
import { marksForSuspects } from './suspects.js';

/** The arguments of a read, and the labels of all that went into them. */
interface Inputs {
  values: Fields;
  labels: HclValue['labels'];
}

/** Stands in the table of definitions for a result that cannot be told. */
const UNTOLD = nullOf();

export class LateReads {
  constructor(
    private readonly definitions: Definitions,
    private readonly args: Arguments,
    private readonly stableReads: StableReads,
  ) {}

  resultOf(read: Change, attribute: string): HclValue | undefined {
    const { value } = this.definitions.get(`result ${attribute} of ${read.address}`, () => {
      const result = isPolicyDocument(read.type, attribute)
        ? this.document(read, attribute)
        : this.lookUp(read, attribute);
      const input = { value: read.after, marks: read.afterMarks };
      return { input, value: result ? withFacts(result, { kind: 'read', read }) : UNTOLD };
    });
    return value === UNTOLD ? undefined : value;
  }

  private lookUp(read: Change, attribute: string): HclValue | undefined {
    const inputs = this.inputsOf(read, [], () => UNKNOWN);
    if (!isStable(read, attribute) || holdsUnknown(inputs.values)) return undefined;
    const given = mapFields(inputs.values, (value) => (isUnset(value) ? undefined : value));
    const result = this.stableReads.resultOf(read, given, attribute);
    return result && withLabels(result, inputs.labels);
  }

  private document(read: Change, attribute: string): HclValue | undefined {
    const placeholders = new Placeholders();
    const inputs = this.inputsOf(read, DOCUMENT_INPUTS, (hole) => placeholders.textFor(hole));
    const withHoles = (text: string | undefined): HclValue | undefined =>
      text === undefined ? undefined : placeholders.withHoles(text);
    // The documents that this one merges are part of it now, and need no mention of their own.
    const labels = new Set([...inputs.labels].filter((label) => !isRenderedDocument(label as Fact)));

    const rendered = withHoles(renderPolicyDocument(inputs.values, attribute));
    if (rendered)
      return withFacts(withLabels(rendered, labels), factAbout(read, withLabels(rendered, labels), 'rendered'));
    const sketch = withHoles(sketchPolicyDocument(inputs.values));
    const unknown = withLabels(directHole({ change: read, path: [attribute] }, 'nonEmptyString'), labels);
    return sketch && withFacts(unknown, factAbout(read, withLabels(sketch, labels), 'sketch'));
  }

  /** An unknown that nothing sets is one of the read's results, unless `surelyInputs` names its attribute. */
  private inputsOf(read: Change, surelyInputs: string[], fill: (hole: Hole) => Value): Inputs {
    const evaluated: HclValue[] = [];
    const values = mapFields(isFields(read.after) ? read.after : {}, (planned, attribute) => {
      if (!holdsUnknown(planned)) return planned;
      const { parts, setParts } = this.args.unknownsOf(read, attribute);
      if (setParts.length === 0 && planned === UNKNOWN && !surelyInputs.includes(attribute)) return undefined;
      const known = parts.map((part) => {
        const value = part.setting === 'set' ? inKnownOrder(part.value, attribute) : outOfSight('an input of a read');
        evaluated.push(value);
        return { path: part.path, setting: 'set' as const, value };
      });
      return filledIn(read, attribute, known, (part) => toPlanValue(part, fill)).value;
    });
    const labels = new Set([...labelsIn(tuple(evaluated)), ...(anyMarked(read.afterMarks) ? [SENSITIVE] : [])]);
    return { values, labels };
  }
}

const isRenderedDocument = (fact: Fact): boolean => fact.kind === 'document' && fact.document.form === 'rendered';

function factAbout(read: Change, text: HclValue, form: LateDocument['form']): Fact {
  const { value, sensitive } = withNamedHoles(text);
  const marks = sensitive === true || marksForSuspects(text, value);
  return { kind: 'document', document: { read, form, value, marks } };
}

/** Of two overrides the later one wins. No other input of a document depends on its order. */
function inKnownOrder(value: HclValue, attribute: string): HclValue {
  const isShuffled = attribute === 'override_policy_documents' && value.kind === 'sequence' && value.order !== 'known';
  return isShuffled ? withLabels(outOfSight('the order of overrides'), labelsIn(value)) : value;
}
