import { rules as builtIn } from 'compiled:examples';
import { risks } from 'compiled:risk-examples';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { cliIn } from '../support/cli.js';
import { fixture } from '../support/files.js';

const CONFIG = readFileSync(fixture('stored/v1/pack.yml'), 'utf8');
/** The config adds one rule, and disables one. */
const TESTED = builtIn.length + risks.length;
/** Most tests are about the team's rule, and need not run every built-in example again. */
const withOnly = (config, ...kept) =>
  JSON.stringify({
    ...parse(config),
    disable: [...builtIn, ...risks].map(({ id }) => id).filter((id) => !kept.includes(id)),
  });
const rules = (args, config = CONFIG) => cliIn({ '.github/plansift.yml': config }, ['rules', ...args]);

describe.concurrent('rules list', () => {
  test("shows built-in, disabled and the team's rules, each with its reason", async () => {
    const { code, stdout } = await rules(['list']);
    expect(code).toBe(0);
    expect(stdout).toContain('aws/iam-policy (proven): ');
    expect(stdout).toContain('aws/empty-tags (disabled): ');
    expect(stdout).toContain('acme/host-names (accepted): acme_site\n    Host names have no case and no order.\n');
  });

  test('gives the same as JSON', async () => {
    const listed = JSON.parse((await rules(['list', '--format', 'json'])).stdout);
    expect(listed.map(({ id }) => id)).toEqual([...builtIn, { id: 'acme/host-names' }, ...risks].map(({ id }) => id));
    expect(listed.filter(({ disabled }) => disabled).map(({ id }) => id)).toEqual(['aws/empty-tags']);
  });
});

describe.concurrent('rules test', () => {
  test("passes the built-in rules and the team's", async () => {
    const stdout = `ok acme/host-names\n${TESTED} passed, 0 failed\n`;
    expect(await rules(['test'])).toEqual({ code: 0, stdout, stderr: '' });
  });

  test.each([
    ['hosts[*]: case', 'hosts[*]: trimmed', 'noise example 1 stays visible, at hosts[0]'],
    ['hosts: [c]', 'hosts: [A]', 'real example 1 is set aside'],
    [
      '{ before: { hosts: [A, b] }, after: { hosts: [b, a] } }',
      '{ drift: true }',
      'noise example 1 does not need this rule',
    ],
  ])('fails when %j becomes %j', async (written, mistake, failure) => {
    const { code, stdout } = await rules(['test'], withOnly(CONFIG.replace(written, mistake)));
    expect(code).toBe(1);
    expect(stdout).toBe(`FAIL acme/host-names: ${failure}\n0 passed, 1 failed\n`);
  });

  test("fails when a team's rule hides the near miss of a built-in rule", async () => {
    const config = CONFIG.replace('    type: acme_site\n', '    type: [acme_site, aws_*]\n').replace(
      'port: { default: 443 }',
      'policy: rotates',
    );
    const { code, stdout } = await rules(['test'], withOnly(config, 'aws/iam-policy'));
    expect(code).toBe(1);
    expect(stdout).toMatch(/^FAIL aws\/iam-policy: real example \d+ is set aside/m);
  });
});

test.each([
  [[], 'Usage: plansift rules list | test'],
  [['show'], 'The choices are list, test'],
])('rules %j is refused', async (args, message) => {
  const { code, stderr } = await rules(args);
  expect(code).toBe(1);
  expect(stderr).toContain(message);
});
