// What a pull request's own edits to the config will do once it is merged.
import { InputError } from '../errors.js';
import { readConfig } from '../files/config.js';
import type { PackReader } from '../rules/config.js';
import type { Config } from '../rules/rule.js';

interface Versions {
  onBase: PackReader['local'];
  proposed: PackReader['local'];
  remote: PackReader['remote'];
}

/** `files` are the config, first, and the local packs that it names on the base branch. */
export async function notesOnProposal(files: string[], versions: Versions, current: Config): Promise<string[]> {
  const notes: string[] = [];
  for (const file of files) {
    const texts = [await versions.onBase(file), await versions.proposed(file)];
    const [before, after] = texts.map((text) => text?.replaceAll('\r\n', '\n'));
    if (before !== after)
      notes.push(
        `This pull request changes \`${file}\`. The config comes from the base branch, so the change takes effect after the merge.`,
      );
  }
  return notes.length > 0 ? [...notes, ...(await mistakesAfterMerge(files[0] ?? '', versions, current))] : [];
}

/**
 * A broken config would fail every run after the merge, so it is better said now. The check stops at a new remote
 * pack: a pull request must not choose what the token reads and the comment then quotes.
 */
async function mistakesAfterMerge(path: string, { proposed, remote }: Versions, { packs }: Config): Promise<string[]> {
  const alreadyInUse: PackReader['remote'] = (pack, name) =>
    packs.some((used) => used.name === name) ? remote(pack, name) : Promise.reject(new Error('a new pack'));
  try {
    await readConfig(path, { local: proposed, remote: alreadyInUse });
    return [];
  } catch (error) {
    return error instanceof InputError ? [`After the merge the config would be refused: ${error.message}`] : [];
  }
}
