// Finds the secrets in a value before the evaluator moves them away from the names that give them away.
import type { Spotted } from '../resolve/world.js';
import { type Fields, isContainer, isFields, type Path, type Value } from '../value/value.js';
import { couldBeCredential } from './copies/credential-like.js';
import { type Naming, namesCredentials, namingOfMember, namingsOfElements, stronger } from './naming.js';
import { isOneWord, isOrdinary, looksLikeToken, scalarText } from './recognise/values.js';
import { MIN_EMBEDDED_LENGTH } from './search.js';
import type { SecretFinder } from './secret-finder.js';
import { joinSpans, partOf } from './spans.js';

/** The name in the address of a secret that is kept elsewhere, as in an ARN. */
const NAME_IN_ADDRESS = /(?::secret:|:parameter\/|\/secrets\/)[\w/.+=@-]*/g;

export class Spotter {
  /** `onGuess` is told of each secret that masking has to search for, although no plan may hold it. */
  constructor(
    private readonly finder: SecretFinder,
    private readonly onGuess: (secret: string) => void,
  ) {}

  /** `siblings` are the fields beside the value, one of which may be its label. */
  secretsIn(value: Value, name: string, siblings: Fields = { [name]: value }): Spotted[] {
    const spotted: Spotted[] = [];
    const visit = (part: Value, path: Path, naming: Naming, isAmongCredentials: boolean): void => {
      if (!isContainer(part)) {
        // In a plan a name fades with each level. Terraform prints none of these values, so here it does not.
        const own = isAmongCredentials && naming !== 'harmless' ? stronger(naming, 'likely') : naming;
        for (const secret of this.inScalar(part, own)) spotted.push({ ...secret, path });
        return;
      }
      const holdsCredentials = isAmongCredentials || namesCredentials(naming);
      if (!isFields(part)) {
        for (const [index, inner] of namingsOfElements(part, naming).entries())
          visit(part[index], [...path, index], inner, holdsCredentials);
        return;
      }
      for (const key of Object.keys(part)) {
        const ofKey = holdsCredentials && looksLikeToken(key) ? 'credential' : 'other';
        for (const secret of this.inScalar(key, ofKey)) spotted.push({ ...secret, path, isWhole: false });
        visit(part[key], [...path, key], namingOfMember(part, key, naming), holdsCredentials);
      }
    };
    visit(value, [], namingOfMember(siblings, name, 'other'), false);
    return spotted;
  }

  private inScalar(value: Value, naming: Naming): Omit<Spotted, 'path'>[] {
    const text = scalarText(value);
    if (!text) return [];
    if (this.finder.isSecret(value, naming))
      return [{ text, isWhole: true, hideIn: this.wayToHide(text, naming, isOrdinary(text)) }];
    return this.hiddenPartsOf(text).map((part) => ({
      text: part,
      isWhole: false,
      hideIn: this.wayToHide(part, 'credential', true),
    }));
  }

  /** A secret that `mayRecur` can stand in the same text for other reasons, so that one hidden copy is enough. */
  private wayToHide(secret: string, naming: Naming, mayRecur: boolean): Spotted['hideIn'] {
    // The search for copies passes over a short secret, and over a word that is glued to another.
    const isSearchable = secret.length >= MIN_EMBEDDED_LENGTH && !isOneWord(secret);
    if (isSearchable && this.finder.isKnown(secret)) return undefined;
    const copiesIn = (text: string): number => text.split(secret).length - 1;
    // A list that is called `secrets` often holds their names, from which a policy is built.
    const mayBeName = naming === 'credentials' || naming === 'likely';
    const isOnlyName = (text: string): boolean =>
      mayBeName && !looksLikeToken(secret) && copiesIn(text) > 0 && copiesIn(text.replace(NAME_IN_ADDRESS, ' ')) === 0;
    return (text) => {
      if (isOnlyName(text)) return true;
      if (isSearchable && couldBeCredential(secret, naming)) {
        this.onGuess(secret);
        return true;
      }
      const hidden = this.hiddenPartsOf(text).reduce((count, part) => count + copiesIn(part), 0);
      return hidden > 0 && (mayRecur || hidden === copiesIn(text));
    };
  }

  private hiddenPartsOf(text: string): string[] {
    return joinSpans(this.finder.secretsIn(text)).map((span) => partOf(text, span));
  }
}
