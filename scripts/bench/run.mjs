// Times the whole CLI, with Markdown output, in turn with a bare JSON.parse of the same file.
//   npm run bench              generated plans
//   npm run bench -- FILE...   your own
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../compiled-rules.mjs';
import { SCALING } from './scaling.mjs';
import { stack } from './stack.mjs';

const ROUNDS = 7;
const folder = mkdtempSync(join(tmpdir(), 'plansift-bench-'));
const cli = (file) => [join(ROOT, 'dist/cli.mjs'), file, '--format', 'markdown'];
const bare = (file) => ['-e', 'JSON.parse(require("fs").readFileSync(process.argv[1], "utf8"))', file];

function usageOf(args) {
  const stdio = ['ignore', 'ignore', 'inherit', 'pipe'];
  const { status, output } = spawnSync(process.execPath, ['-r', join(ROOT, 'scripts/bench/usage.cjs'), ...args], {
    stdio,
  });
  if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}`);
  return JSON.parse(output[3]);
}

/** The median of each figure. The commands take turns, so that a busy moment hits both. */
function measure(...commands) {
  const rounds = Array.from({ length: ROUNDS }, () => commands.map(usageOf));
  const median = (index, figure) =>
    rounds.map((round) => round[index][figure]).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  return commands.map((_, index) => ({ cpu: median(index, 'cpu'), memory: median(index, 'memory') }));
}

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const header = (...cells) => console.log(`\n| ${cells.join(' | ')} |\n|${' --- |'.repeat(cells.length)}`);
const ms = ({ cpu }) => `${Math.round(cpu)} ms`;
const ratio = (a, b) => `${(a / b).toFixed(2)}×`;

function againstBare(label, file) {
  const [ours, parse] = measure(cli(file), bare(file));
  row(
    label,
    `${(statSync(file).size / 1e6).toFixed(0)} MB`,
    ms(ours),
    ratio(ours.cpu, parse.cpu),
    `${Math.round(ours.memory)} MB`,
    ratio(ours.memory, parse.memory),
  );
}

function generated() {
  const large = stack(20_000, 0.05);
  againstBare('200 resources, 5% changed', saved('plan.json', stack(200, 0.05)));
  againstBare('20,000 resources, 5% changed', saved('plan.json', large));
  againstBare(
    'The same, with one 20-digit number',
    saved('plan.json', large.replace(/("resource_changes":.*?"revision":)3/, '$112345678901234567891')),
  );
  againstBare('5,000 resources, all changed', saved('plan.json', stack(5000, 1)));
  againstBare('The same, in a heavier mix', saved('plan.json', stack(5000, 1, 'heavy')));
  header('Input', 'CPU at a tenth', 'CPU', 'Growth');
  for (const [label, [size, make]] of Object.entries(SCALING)) {
    const [small, big] = measure(cli(saved('small.json', make(size / 10))), cli(saved('big.json', make(size))));
    row(`${size.toLocaleString('en')} ${label}`, ms(small), ms(big), ratio(big.cpu, small.cpu));
  }
}

try {
  const files = process.argv.slice(2);
  header('Plan', 'Size', 'CPU', 'Of bare `JSON.parse`', 'Peak memory', 'Of bare');
  if (files.length > 0) for (const file of files) againstBare(file, file);
  else generated();
} finally {
  rmSync(folder, { recursive: true });
}
