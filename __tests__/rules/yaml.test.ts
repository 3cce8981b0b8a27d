import { describe, expect, test } from 'vitest';
import { equal } from '../../src/value/value.js';
import { parseYamlDocument } from '../../src/value/yaml.js';
import { skimYaml } from '../../src/value/yaml-skim.js';

const quotesMatter = (scalar) => !equal(parseYamlDocument(`a: ${scalar}`), parseYamlDocument(`a: "${scalar}"`));

describe('for comparing', () => {
  const NOT_TEXT =
    '0o640 0O7 0640 0x1F 0X1f 0b11 -0b1 1_000 0_x1 1e3 1E+3 .5 5. +1 1:30 .inf -.INF .NaN 2030-1-2 2030-01-02T03:04:05Z y N off ~ null';
  test.each(NOT_TEXT.split(' '))('taking the quotes off %s is a change', (scalar) => {
    expect(quotesMatter(scalar)).toBe(true);
  });

  test.each(['1.2.3', '500m', '2Gi', 'v1', '10.0.0.0/8', 'yEs', '1h'])('%s is text either way', (scalar) => {
    expect(parseYamlDocument(`a: ${scalar}`)).toEqual({ a: scalar });
  });

  test.each([
    ['a repeated key', 'a: 1\na: 2'],
    ['an alias', 'a: &x 1\nb: *x'],
    ['a tag', 'a: !!str 1'],
    ['a merge', '<<: { a: 1 }'],
    ['a lone carriage return', 'a: 1\rb: 2'],
    ['a missing key', 'a:\n: - b'],
    ['two documents', 'a: 1\n---\nb: 2'],
    ['a directive', '%YAML 1.2\n---\na: on'],
    ['a line break of YAML 1.1', 'a: 1 # note\u2028b: 2'],
    ['a byte order mark before an indent', '\uFEFF a: 1\n b: 2'],
    ['a tab on a blank line', 'a:\nb:\n\t'],
    ['an anchor on a key', '- n: &a e:'],
    ['an error', 'a: [1'],
    ['deep nesting', `${'['.repeat(5000)}${']'.repeat(5000)}`],
  ])('text with %s is not taken apart', (_name, text) => {
    expect(parseYamlDocument(text)).toBeUndefined();
  });
});

describe('for searching', () => {
  test('tags and aliases of scalars are read', () => {
    expect(skimYaml('a: &x !Sub one\n---\nb: *x')).toEqual([{ a: 'one' }, { b: 'one' }]);
  });

  test('a broken line costs only itself', () => {
    const lines = [
      'env:',
      '- name: TOKEN',
      '  value: one',
      '  image: {{ .Values.a }}:v1',
      'db:',
      '  password: "two',
      '  port: 1',
    ];
    expect(skimYaml(lines.join('\n'))).toEqual([
      { env: [{ name: 'TOKEN', value: 'one', image: '{{ .Values.a }}:v1' }], db: { password: 'two', port: 1 } },
    ]);
  });
});
