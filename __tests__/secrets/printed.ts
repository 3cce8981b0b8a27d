import { expect } from 'vitest';
import { cliIn } from '../support/cli.js';

/** All that the CLI prints for these plans, in every format. */
export async function outputsOf(plans, env) {
  const files = Object.fromEntries(plans.map((plan, index) => [`unit${index}/tfplan.json`, plan]));
  const runs = await Promise.all(
    ['text', 'markdown', 'json'].map((format) => cliIn(files, ['.', '--format', format], { env })),
  );
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  return runs.map(({ stdout, stderr }) => stdout + stderr).join('\n');
}
