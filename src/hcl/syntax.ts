// The tree that the parser makes of HCL's native syntax.

/** Where a node is written: offsets into the text, and the line (from 1) on which it starts. */
export interface Span {
  start: number;
  end: number;
  line: number;
}

export interface Body {
  attributes: Map<string, Attribute>;
  blocks: Block[];
}

export interface Attribute {
  name: string;
  expression: Expression;
  span: Span;
}

export interface Block {
  type: string;
  labels: string[];
  body: Body;
  span: Span;
}

export type Expression = ExpressionShape & { span: Span };

export type ExpressionShape =
  | { kind: 'null' }
  | { kind: 'bool'; value: boolean }
  /** The digits as written, such as `1.50` or `1e3`. A minus sign is a `unary` around it. */
  | { kind: 'number'; digits: string }
  /** A quoted string or heredoc with no interpolation, or a bare object key. */
  | { kind: 'string'; value: string }
  /** Its parts are joined as text. An `%{ if }` is a `conditional` part, and a `%{ for }` is a `repetition`. */
  | { kind: 'template'; parts: Expression[] }
  | { kind: 'repetition'; loop: Loop; body: Expression }
  /** `(a)`, and also `"${a}"`, which gives `a` without turning it into a string. */
  | { kind: 'parentheses'; inner: Expression }
  | { kind: 'variable'; name: string }
  /** `var.a[0]` has the variable `var` as its source, and two steps. */
  | { kind: 'traversal'; source: Expression; steps: Step[] }
  | { kind: 'tuple'; items: Expression[] }
  | { kind: 'object'; entries: ObjectEntry[] }
  /** A provider's function has its whole name, `provider::aws::arn_parse`. */
  | { kind: 'call'; name: string; args: Expression[]; expandsLast: boolean }
  | { kind: 'unary'; operator: '-' | '!'; operand: Expression }
  | { kind: 'binary'; operator: BinaryOperator; left: Expression; right: Expression }
  | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  | { kind: 'tupleFor'; loop: Loop; value: Expression; filter?: Expression }
  | { kind: 'objectFor'; loop: Loop; key: Expression; value: Expression; groups: boolean; filter?: Expression };

export type ExpressionOf<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

export type BinaryOperator = '||' | '&&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%';

export interface ObjectEntry {
  key: Expression;
  value: Expression;
}

/** `for keyName, valueName in collection`. */
export interface Loop {
  keyName?: string;
  valueName: string;
  collection: Expression;
}

export type Step =
  | { kind: 'attribute'; name: string }
  | { kind: 'index'; key: Expression }
  /** `[*]` or `.*`, with the steps that it applies to each element. */
  | { kind: 'splat'; each: Step[] };

/** The problem never quotes the text, which may hold a secret. */
export interface ParseFailure {
  kind: 'failure';
  line: number;
  problem: string;
  /** The text may be valid, but it nests past the parser's limit. */
  isTooDeep: boolean;
}
