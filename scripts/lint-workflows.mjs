// Runs actionlint, from PATH, over the project's workflows and over those in the docs: each yaml fence that starts
// with "name:". actionlint checks inputs and outputs only for a local action, so the docs' examples are pointed at one.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const WORKFLOWS = '.github/workflows';

/** If this passes, names are not being checked. */
const MISSPELT = `name: Misspelt
on: push
jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - { id: sift, uses: OWNER/plansift@v0, with: { no-such-input: x } }
      - { if: steps.sift.outputs.no-such-output, run: exit 1 }
`;

const filesIn = (folder, pattern) =>
  existsSync(join(ROOT, folder))
    ? readdirSync(join(ROOT, folder)).flatMap((name) => (pattern.test(name) ? join(folder, name) : []))
    : [];

/** Each is padded with the lines before it, so that a finding gives the page's own line. */
function examplesIn(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(/(?<=^```yaml\n)name:.*?(?=^```$)/gms)].map(({ 0: workflow, index }) => ({
    page,
    workflow: text.slice(0, index).replace(/[^\n]/g, '') + workflow,
  }));
}

function actionlint(args, cwd) {
  const { error, status, stdout, stderr } = spawnSync('actionlint', ['-oneline', ...args], { cwd, encoding: 'utf8' });
  if (error) throw new Error(`actionlint did not start (${error.code}). Install it, and put it on PATH.`);
  return status === 0 ? '' : stdout + stderr || `actionlint ended with status ${status}\n`;
}

function lintExample({ page, workflow }) {
  const project = mkdtempSync(join(tmpdir(), 'plansift-workflow-'));
  const file = join(WORKFLOWS, 'example.yml');
  try {
    for (const folder of ['.git', WORKFLOWS]) mkdirSync(join(project, folder), { recursive: true });
    for (const part of ['action.yml', 'dist/action.mjs']) cpSync(join(ROOT, part), join(project, part));
    writeFileSync(join(project, file), workflow.replace(/(?<=uses: )[\w-]+\/plansift@[\w.]+/g, './'));
    return actionlint([file], project).replaceAll(file, page);
  } finally {
    rmSync(project, { recursive: true });
  }
}

const control = lintExample({ page: 'control', workflow: MISSPELT });
if (!control.includes('no-such-input') || !control.includes('no-such-output'))
  throw new Error(`actionlint does not check names against action.yml.\n${control}`);

const examples = [...filesIn('.', /^README\.md$/), ...filesIn('docs', /\.md$/)].flatMap(examplesIn);
if (examples.length === 0) throw new Error('The docs hold no workflow.');
const own = filesIn(WORKFLOWS, /\.ya?ml$/);
const findings = examples.map(lintExample).join('') + (own.length > 0 ? actionlint(own, ROOT) : '');
process.stdout.write(findings || `${examples.length + own.length} workflows pass actionlint.\n`);
process.exitCode = findings ? 1 : 0;
