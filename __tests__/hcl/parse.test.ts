import { describe, expect, it } from 'vitest';
import { parseExpression, parseHcl } from '../../src/hcl/parse.js';
import { referencesIn } from '../../src/hcl/references.js';
import { body, expression, result } from './support.js';

describe('a file', () => {
  it('gives its blocks and attributes, with their places', () => {
    const text =
      '\uFEFF# note\r\nresource "a" b { // why\r\n  x = 1 /* c */\r\n\r\n  inner { y = [\r\n 2,\r\n] }\r\n  empty {}\r\n}';
    const [block] = body(text).blocks;
    expect([block.type, block.labels, block.span.line]).toEqual(['resource', ['a', 'b'], 2]);
    const { span } = block.body.attributes.get('x');
    expect([text.slice(span.start, span.end), span.line]).toEqual(['x = 1', 3]);
    expect(block.body.blocks.map(({ type, span }) => [type, span.line])).toEqual([
      ['inner', 5],
      ['empty', 8],
    ]);
  });

  it.each([
    ['a = 1\na = 2', 2, 'set twice'],
    ['a = 1 b = 2', 1, 'new line'],
    ['a = 1 +\n2', 1, 'expected an expression'],
    ['b {\n a = 1\n', 3, 'expected "}"'],
    ['}', 1, 'end of the text'],
    ['\na = "hunter2\n"', 2, 'not closed'],
    ['a = "\\x"', 1, 'escape'],
    ['a = "\\ud800"', 1, 'no character'],
    ['a = <<END\nhunter2\n', 3, 'not closed'],
    ['a = "%{ if true }b"', 1, 'pair up'],
    ['a = "%{ for x in y }b%{ endif }"', 1, 'pair up'],
    ['b "${x}" {}', 1, 'label'],
    ['/* hunter2', 1, 'not closed'],
  ])('%j fails on line %d, and is not quoted', (text, line, problem) => {
    const failure = parseHcl(text);
    expect(failure).toEqual({ kind: 'failure', line, problem: expect.stringContaining(problem), isTooDeep: false });
    expect(failure.problem).not.toContain('hunter2');
  });

  const TOO_DEEP = { problem: expect.stringContaining('nested'), isTooDeep: true };

  it.each(['(', '[', '{a=', '!', 'f(', '"${', 'a[', '1+', 'a?b:'])('refuses endless nesting of %s', (opening) => {
    expect(parseExpression(opening.repeat(50_000))).toMatchObject(TOO_DEEP);
  });

  it('refuses endless nesting of blocks, splats and directives', () => {
    const texts = ['a {\n'.repeat(50_000), `a = b${'[*]'.repeat(50_000)}`, `a = "${'%{if a}'.repeat(50_000)}"`];
    for (const text of texts) expect(parseHcl(text)).toMatchObject(TOO_DEEP);
  });
});

describe('an expression', () => {
  it.each([
    ['[1e3, 1.50, 2E+2]', [1000, 1.5, 200]],
    ['1 + 2 * 3 - 4 - 1', 2],
    ['-2 * 3 < 0 == true || false && false', true],
    ['false ? 1 : true ? 2 : 3', 2],
    ['[{ a = [1] }][ * ].a[0]', [1]],
    ['[{ a = [1] }].*.a[0]', [1]],
    ['[{ a = [1] }, { a = [2] }].*.a.0', [1, 2]],
    ['max([1, 2]...)', 2],
    ['{\n a: 1\n null = 2, "c" = 3\n ("d") = 4 }', { a: 1, null: 2, c: 3, d: 4 }],
    ['{\n for k in ["a", "a"] :\n k => 1... }', { a: [1, 1] }],
    ['{ format = 1 }', { format: 1 }],
    ['"${[1]}"', [1]],
    ['"$${a} %%{b} $$ 5% \\u00e9\\t\\""', '${a} %{b} $$ 5% é\t"'],
    ['"a \\n${~ "b" ~} c"', 'abc'],
    ['"%{ if false }a%{ else }b%{ endif }%{ for i, v in ["x"] }${i}${v}%{ endfor }"', 'b0x'],
    ['<<ÉND_OF-a_very_long_marker_indeed\n \\n"\n  ÉND_OF-a_very_long_marker_indeed\n', ' \\n"\n'],
    ['<<END\r\na\r\nEND\r\n', 'a\r\n'],
    ['<<END\nEND\n', ''],
    ['<<END\n${"a"}END\nEND\n', 'aEND\n'],
    ['<<-END\n    a\n\n      b\n  END\n', 'a\n\n  b\n'],
    ['<<-END\n  a\n${"b"}\nEND\n', '  a\nb\n'],
    ['<<-END\n  %{ for v in [1, 2] ~}\n  ${v}\n  %{ endfor ~}\nEND\n', '  1\n  2\n'],
    ['<<END\n$ \n${~ "a"}\nEND\n', '$ a\n'],
  ])('%j', (text, expected) => expect(result(text)).toEqual(expected));

  it.each([
    ['var.a["b"][0].c', [['var', 'a', 'b', 0, 'c']]],
    [
      'a.b[count.index].id',
      [
        ['a', 'b'],
        ['count', 'index'],
      ],
    ],
    [
      'a.b[*].c[var.i]',
      [
        ['a', 'b'],
        ['var', 'i'],
      ],
    ],
    ['(a.b).c', [['a', 'b']]],
    [
      '{ key = a.b, (c.d) = 1 }',
      [
        ['a', 'b'],
        ['c', 'd'],
      ],
    ],
    [
      '[for k, v in v.all : v.x if k != local.y]',
      [
        ['v', 'all'],
        ['local', 'y'],
      ],
    ],
    [
      '"%{ for v in a.b }${v}${c.d}%{ endfor }"',
      [
        ['a', 'b'],
        ['c', 'd'],
      ],
    ],
    ['provider::aws::arn_parse(a.b) ? true : null', [['a', 'b']]],
  ])('%s has its references', (text, expected) => expect(referencesIn(expression(text))).toEqual(expected));
});
