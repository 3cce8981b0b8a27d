// Finds the credential that follows its name in a script, a settings file or XML.
import { isCredential, type Naming, namingOfName, saysNothing } from '../naming.js';
import { matchAt, type NamedSpan, partOf, type Span } from '../spans.js';
import { type Assignment, assignmentTo } from './assignments.js';
import { patternFor } from './clues.js';
import { isWeak, NAME_CLUES } from './names.js';
import { type Nearby, tokensInList, tokensInNextWords } from './nearby-tokens.js';
import { valueAt, type WrittenValue } from './value-extent.js';
import { isNeverSecret } from './values.js';

/** How many words after a name may be its value, when no known syntax joins the two. */
const NEARBY_WORDS = 4;
const NEARBY_WORDS_IN_DOUBT = 2;
/** A longer stretch is not read again for each name in it, or a chain of names would take quadratic time. */
const LONG_STRETCH = 300;

const CLUE = patternFor(NAME_CLUES, 'gi');
const WHOLE_NAME = /(?<=([\w.-]{0,100}))[\w.-]*/y;

// Each of these is tried at the start of a name. Where one matches, the name is not followed by its value.
const IS_IN_CLOUD_ID = /(?<=(?:\barn:|\/providers\/|\bprojects\/)[\w:./-]{0,200})/y;
const IS_VARIABLE = /(?<=(?<!set )\$\{?|\$env:)/y;
/** In `https://oauth2:…@host/path` the shape of the URL says where the password ends, so the host stays readable. */
const IS_USER_IN_URL = /(?<=:\/\/)[\w.-]{1,100}:[^\s/]{1,500}@/y;
const IS_IMAGE = /(?<=\w\/)[\w.-]{1,100}:\S/y;
/** In a path, only `token/…`, `key/…` and `password/…` lead to the secret itself. */
const IS_FOLDER = /[\w.-]{1,100}(?<!token|password|key)\//iy;

const OPENS_LIST = /^(?:\[(?:$|[\s"'{\]])|\{(?:$|[\s"'}]|\w+:\s)|\((?:$|["']))/;
const OPENS_BLOCK = /^[|>][+-]?$/;
const CALL_OR_INDEX = /^[a-z_$][\w.:>$-]{0,100}[([](?:["')]|[\w.]{0,100}[,)\]]|$)/;
const EXPRESSION = /^(?:(?:var|local|data|module|process\.env|self|this)\.\w|\$\(|\{\{|<%)/;
const COMMAND = /^(?:\$\(|`)[\w./-]{1,100}(?: |$)/;

/** The words that name a credential, wherever they stand. */
export function namesIn(text: string): NamedSpan[] {
  const names: NamedSpan[] = [];
  for (let clue = matchAt(CLUE, text, 0); clue; ) {
    const [rest = '', head = ''] = matchAt(WHOLE_NAME, text, clue.index) ?? [];
    const [start, end] = [clue.index - head.length, clue.index + rest.length];
    // In a text there are no tags and buckets for a bare `key` to belong to.
    const naming = /^-*key$/i.test(head + rest) ? 'doubtful' : namingOfName(head + rest);
    if (!saysNothing(naming)) names.push({ start, end, naming });
    clue = matchAt(CLUE, text, end);
  }
  return names;
}

export function credentialsAfter(names: NamedSpan[], text: string): NamedSpan[] {
  const reader = new ValueReader(text);
  for (const name of names) {
    if (matchAt(IS_IN_CLOUD_ID, text, name.start)) continue;
    const assignment = assignmentTo(text, name);
    if (assignment) reader.readAssigned(assignment);
    else reader.readAfter(name);
  }
  return reader.credentials;
}

class ValueReader {
  readonly credentials: NamedSpan[] = [];
  private lastHidden: Span = { start: 0, end: 0 };
  private valuesReadTo = 0;
  private wordsReadTo = 0;

  constructor(private readonly text: string) {}

  /** A known syntax joins the name to its value, so the name decides. */
  readAssigned({ position, syntax, naming }: Assignment): void {
    if (position >= this.lastHidden.start && position < this.lastHidden.end) return;
    if (position < this.valuesReadTo) {
      this.addTokens(position, 1);
      return;
    }
    const value = valueAt(this.text, position, syntax);
    if (value.end - position > LONG_STRETCH) this.valuesReadTo = value.end;
    const written = partOf(this.text, value);

    if (isCode(written, value)) {
      // Code that fetches a secret must stay readable, but it may hold one: `decode("a1B2…")`.
      this.addTokens(position, NEARBY_WORDS);
    } else if (!value.isQuoted && OPENS_LIST.test(written)) {
      this.addTokens(position, 'list');
    } else if (syntax === 'element' && written === '') {
      this.addTokens(position, 1);
    } else if (!isNeverSecret(written) && !OPENS_BLOCK.test(written)) {
      this.addValue(value, naming);
    }
  }

  /** Nothing says which word is the value, so only one that looks like a token is taken for it. */
  readAfter({ start, end, naming }: NamedSpan): void {
    const mentions = [IS_VARIABLE, IS_USER_IN_URL, IS_IMAGE, IS_FOLDER];
    if (mentions.some((mention) => matchAt(mention, this.text, start))) return;
    this.addTokens(end, isWeak(naming) ? NEARBY_WORDS_IN_DOUBT : NEARBY_WORDS);
  }

  private addValue(value: WrittenValue, naming: Naming): void {
    if (isCredential(partOf(this.text, value), naming)) {
      this.lastHidden = value;
      this.credentials.push({ start: value.start, end: value.end, naming });
    }
    // Where a value without quotes ends is a guess, so its first word counts on its own too.
    if (!value.isQuoted) this.addTokens(value.start, 1);
  }

  private addTokens(position: number, reach: number | 'list'): void {
    if (position < this.wordsReadTo) return;
    const { tokens, end }: Nearby =
      reach === 'list' ? tokensInList(this.text, position) : tokensInNextWords(this.text, position, reach);
    if (end - position > LONG_STRETCH) this.wordsReadTo = end - 1;
    for (const token of tokens) this.credentials.push({ ...token, naming: 'doubtful' });
  }
}

function isCode(written: string, { isQuoted }: WrittenValue): boolean {
  return COMMAND.test(written) || (!isQuoted && (CALL_OR_INDEX.test(written) || EXPRESSION.test(written)));
}
