#!/usr/bin/env node
import { version } from 'compiled:version';
import { parseArguments } from './cli/arguments.js';
import { HELP } from './cli/help.js';
import { reportCommand } from './cli/report-command.js';
import { tuneForShortRun } from './cli/short-run.js';
import { describeFailure, InputError } from './errors.js';
import { printable } from './render/printable.js';

const AUTHORING = { explain: 'explainCommand', suggest: 'suggestCommand', rules: 'rulesCommand' } as const;

async function main(): Promise<number> {
  const args = parseArguments(process.argv.slice(2));
  const [command = '', ...rest] = args.words;
  const wantsHelp = args.help || command === 'help';
  if (wantsHelp || args.version) {
    process.stdout.write(wantsHelp ? HELP : `${version}\n`);
    return 0;
  }
  if (!Object.hasOwn(AUTHORING, command)) return reportCommand(args);
  if (args.gates.length + args.reviewed.length > 0)
    throw new InputError(`"${command}" gates nothing. Leave out --fail-on and --reviewed.`);
  const commands = await import('./cli/authoring-commands.js');
  return commands[AUTHORING[command as keyof typeof AUTHORING]](rest, args);
}

// A reader such as `head` may leave early. The exit code still stands.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });

tuneForShortRun();
try {
  process.exitCode = await main();
} catch (error) {
  process.stderr.write(`plansift: ${printable(describeFailure(error))}\n`);
  process.exitCode = 1;
}
