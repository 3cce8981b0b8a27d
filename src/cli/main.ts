import { version } from 'compiled:version';
import { describeFailure, InputError } from '../errors.js';
import { printable } from '../render/printable.js';
import { withoutMasked } from '../secrets/in-message.js';
import { parseArguments } from './arguments.js';
import { HELP } from './help.js';
import type { Io } from './io.js';
import { reportCommand } from './report-command.js';
import { masksOf } from './session.js';

const AUTHORING = { explain: 'explainCommand', suggest: 'suggestCommand', rules: 'rulesCommand' } as const;

/** Runs the CLI, and returns its exit code. */
export async function main(argv: string[], io: Io): Promise<number> {
  try {
    return await runCommand(argv, io);
  } catch (error) {
    io.stderr.write(`plansift: ${printable(withoutMasked(describeFailure(error), masksOf(io)))}\n`);
    return 1;
  }
}

async function runCommand(argv: string[], io: Io): Promise<number> {
  const args = parseArguments(argv);
  const [command = '', ...rest] = args.words;
  const wantsHelp = args.help || command === 'help';
  if (wantsHelp || args.version) {
    io.stdout.write(wantsHelp ? HELP : `${version}\n`);
    return 0;
  }
  if (!Object.hasOwn(AUTHORING, command)) return reportCommand(args, io);
  if (args.reportFlags.length > 0)
    throw new InputError(`"${command}" gates nothing and prints no report. Leave out ${args.reportFlags.join(', ')}.`);
  const commands = await import('./authoring-commands.js');
  return commands[AUTHORING[command as keyof typeof AUTHORING]](rest, args, io);
}
