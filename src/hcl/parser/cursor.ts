import { MAX_DEPTH } from '../../limits.js';
import type { Span } from '../syntax.js';

export class HclSyntaxError extends Error {
  readonly line: number;

  constructor(problem: string, line: number) {
    super(problem);
    this.line = line;
  }
}

/** The text may be valid, but it passes the parser's limit. */
export class TooDeepError extends HclSyntaxError {}

/** A place at which a node starts. */
export type Start = Omit<Span, 'end'>;

const NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const SPACE_OR_LINE_COMMENT = /[ \t]+|\r(?=\n)|(?:#|\/\/)[^\n]*/y;

/**
 * A position in the text. There is no separate list of tokens, since what a character means depends on whether it is
 * in a template. The `raw` methods read from exactly here; the others first pass spaces and comments.
 */
export class Cursor {
  private readonly text: string;
  private offset = 0;
  private line = 1;
  private endOfLastRead = 0;
  private depth = 0;
  private newlinesMatter = true;

  constructor(text: string) {
    this.text = text;
    this.takeRaw('\uFEFF');
  }

  fail(problem: string): never {
    throw new HclSyntaxError(problem, this.line);
  }

  seesRaw(symbol: string): boolean {
    return this.text.startsWith(symbol, this.offset);
  }

  takeRaw(symbol: string): boolean {
    if (!this.seesRaw(symbol)) return false;
    this.read(symbol);
    return true;
  }

  /** The pattern must be sticky. */
  peekRaw(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text)?.[0];
  }

  matchRaw(pattern: RegExp): string | undefined {
    const found = this.peekRaw(pattern);
    if (found !== undefined) this.read(found);
    return found;
  }

  sees(symbol: string): boolean {
    return this.skipBlanks().seesRaw(symbol);
  }

  take(symbol: string): boolean {
    return this.skipBlanks().takeRaw(symbol);
  }

  expect(symbol: string): void {
    if (!this.take(symbol)) this.fail(`expected "${symbol}"`);
  }

  peek(pattern: RegExp): string | undefined {
    return this.skipBlanks().peekRaw(pattern);
  }

  match(pattern: RegExp): string | undefined {
    return this.skipBlanks().matchRaw(pattern);
  }

  name(): string {
    return this.match(NAME) ?? this.fail('expected a name');
  }

  takeKeyword(keyword: string): boolean {
    return this.peek(NAME) === keyword && this.takeRaw(keyword);
  }

  atEnd(): boolean {
    return this.skipBlanks().offset === this.text.length;
  }

  skipNewlines(): void {
    while (this.take('\n'));
  }

  start(): Start {
    return this.skipBlanks().startRaw();
  }

  startRaw(): Start {
    return { start: this.offset, line: this.line };
  }

  spanFrom({ start, line }: Start): Span {
    return { start, end: this.endOfLastRead, line };
  }

  /** A newline ends an attribute or an object's entry, but is only a space inside brackets. */
  withNewlines<T>(treatment: 'matter' | 'ignored', parse: () => T): T {
    const outer = this.newlinesMatter;
    this.newlinesMatter = treatment === 'matter';
    const result = parse();
    this.newlinesMatter = outer;
    return result;
  }

  /** Counts one level of nesting, so that neither the parser nor a walk of its tree can overflow the stack. */
  nested<T>(parse: () => T): T {
    if (++this.depth > MAX_DEPTH) throw new TooDeepError(`nested more than ${MAX_DEPTH} levels deep`, this.line);
    const result = parse();
    this.depth--;
    return result;
  }

  private skipBlanks(): this {
    for (let blank = this.nextBlank(); blank !== undefined; blank = this.nextBlank()) this.pass(blank);
    return this;
  }

  private nextBlank(): string | undefined {
    if (this.seesRaw('\n')) return this.newlinesMatter ? undefined : '\n';
    if (!this.seesRaw('/*')) return this.peekRaw(SPACE_OR_LINE_COMMENT);
    const close = this.text.indexOf('*/', this.offset + 2);
    return close < 0 ? this.fail('a comment is not closed') : this.text.slice(this.offset, close + 2);
  }

  private read(passed: string): void {
    this.pass(passed);
    this.endOfLastRead = this.offset;
  }

  private pass(passed: string): void {
    this.offset += passed.length;
    for (let at = passed.indexOf('\n'); at >= 0; at = passed.indexOf('\n', at + 1)) this.line++;
  }
}
