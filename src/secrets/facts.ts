// The content of `rules/secrets.yml`, whose comments say what each list means.
import { data } from 'compiled:file/secrets.yml';

type NameList =
  | 'passwords'
  | 'credentials'
  | 'doubtful'
  | 'qualifiers'
  | 'settingPrefixes'
  | 'settingEndings'
  | 'harmless'
  | 'labels';

export interface SecretFacts {
  names: Record<NameList, string[]>;
  values: Record<'switches' | 'references' | 'identifiers' | 'forms' | 'lookalikes' | 'words', string[]>;
  shapes: { is: string; clues: string[]; pattern: string; ifToken?: boolean }[];
  tokenPrefixes: string[];
  neverPrinted: { type: string; attributes: string[] }[];
  notSecret: { type: string; paths: string[] }[];
  copies: { type: string; from: string; to: string[] }[];
  secretObjects: { kind: string; keys: string[] }[];
}

const wordsIn = (lines: string[]): string[] => lines.flatMap((line) => line.split(' '));

const nameLists = Object.entries(data.names).map(([list, lines]) => [list, wordsIn(lines)]);

export const facts: SecretFacts = {
  ...data,
  names: Object.fromEntries(nameLists),
  values: { ...data.values, switches: wordsIn(data.values.switches), words: wordsIn(data.values.words) },
  tokenPrefixes: wordsIn(data.tokenPrefixes),
};
