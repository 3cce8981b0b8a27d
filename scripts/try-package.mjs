// Installs the package outside the checkout, from `npm pack` and from the last commit, and uses it as a user would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './compiled-rules.mjs';

const PROGRAM = `import { analyze, type Report, renderMarkdown } from 'plansift';
import { content } from './plan.mjs';

const report: Report = await analyze([{ name: 'example', content }]);
// @ts-expect-error Fails to fail if the types are missing or loose.
const _wrong: number = report.plans[0].status;
console.log(renderMarkdown(report));
`;

const scratch = mkdtempSync(join(tmpdir(), 'plansift-package-'));
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function tryInstalling(label, source) {
  const project = join(scratch, label);
  mkdirSync(project);
  cpSync(join(ROOT, 'examples'), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  writeFileSync(join(project, 'main.mts'), PROGRAM);
  writeFileSync(
    join(project, 'plan.mjs'),
    "import { readFileSync } from 'node:fs';\nexport const content = readFileSync('plan.json');\n",
  );
  writeFileSync(join(project, 'plan.d.mts'), 'export const content: Uint8Array;\n');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', source);

  const installed = readdirSync(join(project, 'node_modules/plansift')).sort();
  assert.deepEqual(installed, ['LICENSE', 'README.md', 'config.schema.json', 'dist', 'package.json']);
  // Only the HCL parser can confirm the example's deferred policy, so this also proves that its WASM came along.
  assert.match(run(project, join(project, 'node_modules/.bin/plansift'), 'plan.json'), /aws\/deferred-policy/);
  run(
    project,
    join(ROOT, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'main.mts',
  );
  assert.match(run(project, process.execPath, 'main.mjs'), /aws_dynamodb_table\.orders/);
  console.log(`The CLI, the library and its types work when installed from ${label}.`);
}

try {
  const [{ filename }] = JSON.parse(run(ROOT, 'npm', 'pack', '--json', '--pack-destination', scratch));
  tryInstalling('pack', join(scratch, filename));
  // Through a branch of a clone, as the checkout may be shallow or detached.
  run(scratch, 'git', 'init', '--quiet', '--bare', '--initial-branch=main', 'clone.git');
  run(join(scratch, 'clone.git'), 'git', 'fetch', '--quiet', '--update-shallow', ROOT, 'HEAD:main');
  tryInstalling('git', `git+${pathToFileURL(join(scratch, 'clone.git'))}`);

  run(ROOT, 'git', 'archive', '--output', join(scratch, 'action.tar'), 'HEAD');
  const archived = run(scratch, 'tar', '-tf', 'action.tar');
  assert.match(archived, /^dist\/action\.mjs$/m);
  assert.doesNotMatch(archived, /__tests__/);
  console.log('The archive that a workflow downloads holds the action, and no fixtures.');
} finally {
  rmSync(scratch, { recursive: true });
}
