// How a step talks to the runner: through its environment, its log and two files.
// `@actions/core` does the same, but loading its HTTP client takes longer than judging a small plan.
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';

/** Empty for an input that is not set. */
export function inputOf(name: string): string {
  return process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';
}

/** The value ends at a line that it cannot hold, so no value can set another output. */
export function setOutput(name: string, value: string): void {
  const file = process.env.GITHUB_OUTPUT;
  const end = `end-${randomUUID()}`;
  if (file) appendFileSync(file, `${name}<<${end}\n${value}\n${end}\n`);
  else command(`set-output name=${name}`, value);
}

export function addToSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, markdown);
}

export function info(message: string): void {
  process.stdout.write(`${message}\n`);
}

export function warning(message: string): void {
  command('warning', message);
}

export function fail(message: string): void {
  process.exitCode = 1;
  command('error', message);
}

/** A command is one line, so its text writes a line break as a URL does. */
function command(name: string, text: string): void {
  info(`::${name}::${text.replace(/[%\r\n]/g, encodeURIComponent)}`);
}
