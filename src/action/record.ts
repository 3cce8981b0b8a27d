// The outputs, the files and the job summary. None of it needs a token.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../errors.js';
import { printableJson } from '../render/printable.js';
import type { Result } from './result.js';
import { addToSummary, setOutput, warning } from './runner.js';

/** GitHub discards a summary over 1 MiB whole. */
const MAX_SUMMARY_BYTES = 1_000_000;

/** What can fail comes first, so that a run that fails here has set no output. */
export function record({ report, outputs, renderer }: Result): void {
  const render = renderer();
  const fitted = render((markdown) => Buffer.byteLength(markdown) <= MAX_SUMMARY_BYTES);
  const paths =
    report &&
    saveReport(
      `${printableJson(report)}\n`,
      render(() => true),
    );
  for (const [name, value] of Object.entries({ ...outputs, ...paths })) setOutput(name, String(value));
  try {
    addToSummary(fitted);
  } catch {
    warning('The job summary could not be written. The report-markdown file holds the same.');
  }
}

function saveReport(json: string, markdown: string): Record<string, string> {
  const temporary = process.env.RUNNER_TEMP || tmpdir();
  try {
    const folder = mkdtempSync(join(temporary, 'plansift-'));
    // The folder's name is in the file's too, so that the reports of a matrix can be downloaded side by side.
    const stem = join(folder, `report-${folder.slice(-6)}`);
    writeFileSync(`${stem}.json`, json);
    writeFileSync(`${stem}.md`, markdown);
    return { 'report-json': `${stem}.json`, 'report-markdown': `${stem}.md` };
  } catch (error) {
    throw new InputError(
      `The report cannot be saved in ${temporary} (${(error as NodeJS.ErrnoException).code}). Check the runner's disk.`,
    );
  }
}
