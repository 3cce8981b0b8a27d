#!/usr/bin/env node
import { version } from 'compiled:version';
import { parseArguments } from './cli/arguments.js';
import { HELP } from './cli/help.js';
import { reportCommand } from './cli/report-command.js';
import { tuneForShortRun } from './cli/short-run.js';
import { describeFailure } from './errors.js';
import { printable } from './render/printable.js';

const AUTHORING = { explain: 'explainCommand', suggest: 'suggestCommand', rules: 'rulesCommand' } as const;

async function main(): Promise<number> {
  const args = parseArguments(process.argv.slice(2));
  if (args.help || args.version) {
    process.stdout.write(args.help ? HELP : `${version}\n`);
    return 0;
  }
  const [command = '', ...rest] = args.words;
  if (!Object.hasOwn(AUTHORING, command)) return reportCommand(args);
  const commands = await import('./cli/authoring-commands.js');
  return commands[AUTHORING[command as keyof typeof AUTHORING]](rest, args);
}

// A reader such as `head` may leave early. The exit code still stands.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

tuneForShortRun();
try {
  process.exitCode = await main();
} catch (error) {
  process.stderr.write(`plansift: ${printable(describeFailure(error))}\n`);
  process.exitCode = 1;
}
