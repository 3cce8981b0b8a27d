import { InputError } from '../errors.js';
import { readSavedReports } from '../files/reports.js';
import { renderFitted } from '../render/markdown.js';
import { printable, printableJson } from '../render/printable.js';
import { renderTerminal } from '../render/terminal.js';
import { decide } from '../report/gate.js';
import type { Report } from '../report/report.js';
import { checkAgainstReviewed } from '../report/reviewed.js';
import type { Arguments } from './arguments.js';
import { analyzerFor, configFor, usesColor } from './session.js';

const FORMATS: Record<Arguments['format'], (report: Report) => string> = {
  text: (report) => renderTerminal(report, usesColor()),
  markdown: (report) => renderFitted(report, {}, () => true),
  json: (report) => `${printableJson(report)}\n`,
};

export async function reportCommand(args: Arguments): Promise<number> {
  if (args.words.length === 0 && process.stdin.isTTY)
    throw new InputError('Name a plan, or pipe one in. See "plansift --help".');
  const config = await configFor(args);
  const reviewed = await readSavedReports(args.reviewed, { root: process.cwd(), setting: '--reviewed' });
  const analyze = await analyzerFor(args.words.length > 0 ? args.words : ['-'], args);
  const analyzed = await analyze({ config, skipsFingerprints: args.format !== 'json' && args.reviewed.length === 0 });
  const report = args.reviewed.length > 0 ? checkAgainstReviewed(analyzed, reviewed) : analyzed;
  process.stdout.write(FORMATS[args.format](report));

  const { errors, blocks } = decide(report, args.gates);
  for (const message of [...errors, ...blocks]) process.stderr.write(`plansift: ${printable(message)}\n`);
  if (errors.length > 0) return 1;
  return blocks.length > 0 ? 2 : 0;
}
