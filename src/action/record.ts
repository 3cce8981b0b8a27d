// The outputs, the files and the job summary. None of it needs a token.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setOutput, summary, warning } from '@actions/core';
import { printableJson } from '../render/printable.js';
import type { Result } from './result.js';

/** GitHub discards a summary over 1 MiB whole. */
const MAX_SUMMARY_BYTES = 1_000_000;

export async function record({ report, outputs, render }: Result): Promise<void> {
  for (const [name, value] of Object.entries(outputs)) setOutput(name, String(value));
  if (report) {
    const folder = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'plansift-'));
    // The folder's name is in the file's too, so that the reports of a matrix can be downloaded side by side.
    const save = (output: string, extension: string, content: string): void => {
      const path = join(folder, `report-${folder.slice(-6)}.${extension}`);
      writeFileSync(path, content);
      setOutput(output, path);
    };
    save('report-json', 'json', `${printableJson(report)}\n`);
    save(
      'report-markdown',
      'md',
      render(() => true),
    );
  }
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  try {
    await summary.addRaw(render((markdown) => Buffer.byteLength(markdown) <= MAX_SUMMARY_BYTES)).write();
  } catch {
    warning('The job summary could not be written. The report-markdown file holds the same.');
  }
}
