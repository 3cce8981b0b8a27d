import { readBody } from './parser/body.js';
import { Cursor, HclSyntaxError, TooDeepError } from './parser/cursor.js';
import { readExpression } from './parser/expression.js';
import type { Body, Expression, ParseFailure } from './syntax.js';

export type ParsedFile = { kind: 'parsed'; body: Body } | ParseFailure;
export type ParsedExpression = { kind: 'parsed'; expression: Expression } | ParseFailure;

/** Parses a file in HCL's native syntax, such as `main.tf`. */
export function parseHcl(text: string): ParsedFile {
  return parseWhole(text, (cursor) => ({ kind: 'parsed', body: readBody(cursor) }));
}

export function parseExpression(text: string): ParsedExpression {
  return parseWhole(text, (cursor) => {
    const expression = cursor.withNewlines('ignored', () => readExpression(cursor));
    cursor.skipNewlines();
    return { kind: 'parsed', expression };
  });
}

function parseWhole<T>(text: string, read: (cursor: Cursor) => T): T | ParseFailure {
  const cursor = new Cursor(text);
  try {
    const result = read(cursor);
    return cursor.atEnd() ? result : cursor.fail('expected the end of the text');
  } catch (error) {
    if (!(error instanceof HclSyntaxError)) throw error;
    return { kind: 'failure', line: error.line, problem: error.message, isTooDeep: error instanceof TooDeepError };
  }
}
