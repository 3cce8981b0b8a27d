// A report cut down to what a hidden line of the comment can carry to the next run.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { fileOf } from '../plan/read.js';
import { groupBy, unique } from '../value/collections.js';
import { sha256 } from '../value/digest.js';
import { type History, historySchema, type Snapshot } from './format/snapshot.js';
import { addressOf, digestOfItem, itemsOf } from './items.js';
import type { PlanReport } from './report.js';

/** In characters. They count against the comment's size limit. */
const MAX_HISTORY_LENGTH = 6000;
const MAX_UNPACKED_BYTES = 1_000_000;

export type PlanSnapshot = NonNullable<Snapshot['plans']>[number];

export function snapshotOf(plans: PlanReport[], commit: string): Snapshot {
  const analyses = plans.map(({ analysis }) => JSON.stringify([analysis?.release, analysis?.scheme, analysis?.key]));
  return {
    commit,
    analysis: sha256(unique(analyses).sort().join()).slice(0, 8),
    digest: sha256(plans.flatMap(itemsOf).map(digestOfItem).sort().join()).slice(0, 40),
    plans: [...groupBy(plans, ({ name }) => fileOf(name))].map(([name, ofFile]) => planSnapshot(name, ofFile)),
  };
}

/** The plans of one file count as one, because Terragrunt numbers them differently each time. */
function planSnapshot(name: string, plans: PlanReport[]): PlanSnapshot {
  const entries = plans.flatMap(itemsOf).map((item): PlanSnapshot['entries'][number] => {
    const section = item.section === 'drift' ? 'drift' : 'plan';
    return [section, addressOf(item.entry), digestOfItem(item).slice(0, 8)];
  });
  return { name, aliases: plans[0]?.aliases, named: plans[0]?.named, entries };
}

/** Letters, digits, `+`, `/` and `=` only, so that it cannot end an HTML comment. Lists that do not fit are left out. */
export function packHistory(history: History): string {
  const { latest, earlier } = history;
  const bare = (snapshot: Snapshot): Snapshot => ({ ...snapshot, plans: undefined });
  const shorter = { ...history, earlier: earlier && bare(earlier) };
  return packIfFits(history) ?? packIfFits(shorter) ?? pack(JSON.stringify({ ...shorter, latest: bare(latest) }));
}

const pack = (json: string): string => deflateRawSync(json).toString('base64');

function packIfFits(history: History): string | undefined {
  const json = JSON.stringify(history);
  if (Buffer.byteLength(json) > MAX_UNPACKED_BYTES) return undefined;
  const packed = pack(json);
  return packed.length <= MAX_HISTORY_LENGTH ? packed : undefined;
}

/** Anyone with write access can edit a comment, so what is not a history counts as none. */
export function unpackHistory(packed: string): History | undefined {
  if (packed.length > MAX_HISTORY_LENGTH) return undefined;
  try {
    const json = inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_UNPACKED_BYTES });
    return historySchema.parse(JSON.parse(json.toString()));
  } catch {
    return undefined;
  }
}
