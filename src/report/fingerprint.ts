// A fingerprint is a digest of what an entry does, and to which object, without its noise.
// It is published, so without a key it is taken of masked values: otherwise anyone could test a guess at a secret.
import { objectPathsOf, operationOf } from '../identity/change.js';
import type { Finding, Judgement } from '../judge/judgement.js';
import type { Change, ProviderAction } from '../plan/plan.js';
import { type EntryMasking, type Exposure, type Masking, maskAttribute } from '../secrets/exposure.js';
import { repeatsMarkedValue } from '../secrets/provider-copies.js';
import { HIDDEN } from '../secrets/redactor.js';
import { memoize } from '../value/collections.js';
import { sha256 } from '../value/digest.js';
import { at, child, equal, isUnset, keyOf, UNKNOWN, type Value } from '../value/value.js';
import type { Fingerprinted } from './report.js';

/** Goes into `analysis.scheme`. Raise it when fingerprints come to cover something else. */
export const SCHEME = 2;

/** One thing that goes into a fingerprint. */
interface Part {
  text: string;
  /** Masking took something out of it. */
  isMasked: boolean;
}

type Ingredient = Judgement['ingredients'][number];

export function combineFingerprints(parts: string[]): string {
  return sha256(JSON.stringify(parts.toSorted()));
}

export class Fingerprinter {
  constructor(
    private readonly masking: Masking,
    private readonly key?: string,
  ) {}

  /** Known noise is left out whether or not `strict` shows it. */
  ofEntry({ change, findings, basis, ingredients }: Judgement, masking: EntryMasking): Fingerprinted {
    if (basis) return {};
    const real = findings.filter((finding) => !finding.basis && !finding.isComputed);
    return this.digest([
      this.partOfAddresses([change.address, change.previousAddress], operationOf(change)),
      this.partOfImport(change),
      ...this.partsOfObject(masking),
      ...real.map((finding) => this.partOfFinding(finding, masking)),
      ...ingredients.map(this.partOfIngredient),
    ]);
  }

  ofAction({ address, triggeredBy, event, config, marks }: ProviderAction): Fingerprinted {
    return this.digest([this.partOfAddresses([address, triggeredBy], event), this.partOfValue(config, marks)]);
  }

  private digest(parts: Part[]): Fingerprinted {
    const texts = parts.map(({ text }) => text).sort();
    return {
      fingerprint: sha256(texts.join('\n'), this.key),
      unvouched: parts.some(({ isMasked }) => isMasked) || undefined,
    };
  }

  private part(real: Value, mask: () => Value): Part {
    const shown = this.key ? real : mask();
    const text = keyOf(shown);
    // An unknown equals nothing, so values that hold one are compared by their texts.
    return { text, isMasked: !equal(shown, real) && text !== keyOf(real) };
  }

  private partOfValue(value: Value, marks: Value): Part {
    const { redactor, printsValues } = this.masking;
    return this.part(value, () => redactor.value(value, printsValues ? marks : true));
  }

  private partOfAddresses(addresses: (string | undefined)[], operation: Value): Part {
    const masked = (): Value => addresses.map((address) => address && this.masking.redactor.address(address));
    return this.part([addresses, operation], () => [masked(), operation]);
  }

  /** An import id is never marked, and may be the secret itself, unless it is the object's plain id. */
  private partOfImport(change: Change): Part {
    const id = child(change.importing, 'id');
    const isHidden = id !== undefined && (id !== child(change.before, 'id') || repeatsMarkedValue(id, change));
    return this.partOfValue(change.importing, isHidden);
  }

  private partsOfObject(masking: EntryMasking): Part[] {
    const { change } = masking;
    const paths = objectPathsOf(change);
    const parts = paths.map((path) => {
      const [attribute, ...inside] = path;
      const masked = (): Value => at(maskAttribute('before', String(attribute), masking), inside);
      return this.part(['object', path, at(change.before, path)], () => ['object', path, masked()]);
    });
    // An id in the clear says which object it is, so a name that is hidden beside it needs no key.
    const id = parts[paths.findIndex(([attribute]) => attribute === 'id')];
    return id && !id.isMasked ? parts.map(({ text }) => ({ text, isMasked: false })) : parts;
  }

  private partOfFinding({ path, place, mark }: Finding, { exposureOf }: EntryMasking): Part {
    // Only the mark changes, so there is no value to vouch for.
    if (mark) return { text: keyOf([exposureOf(place).path, mark]), isMasked: false };
    return this.part([path, place.before, place.after], () => {
      const exposure = exposureOf(place);
      return [
        exposure.path,
        maskedAt(exposure, place.before, exposure.beforeMarks),
        maskedAt(exposure, place.after, exposure.afterMarks),
      ];
    });
  }

  /** Two unknown values look alike, so what they are built from stands in for them. Many entries may share a large one. */
  private readonly partOfIngredient = memoize(({ value, marks }: Ingredient): Part => {
    const { text, isMasked } = this.partOfValue(value, marks);
    return { text: sha256(text), isMasked };
  });
}

function maskedAt({ isHidden, redactor, naming }: Exposure, value: Value, marks: Value): Value {
  if (isUnset(value) || value === UNKNOWN) return value;
  return isHidden ? HIDDEN : redactor.value(value, marks, naming);
}
