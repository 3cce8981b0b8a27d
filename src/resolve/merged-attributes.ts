// Works out attributes such as `tags_all`, which `rules/merged-attributes.yml` describes.
import { data } from 'compiled:file/merged-attributes.yml';
import { type HclValue, object, withLabels } from '../hcl/index.js';
import type { Change } from '../plan/plan.js';
import { matchesGlob } from '../value/glob.js';
import { parsePath } from '../value/traversal.js';
import { child, holdsUnknown } from '../value/value.js';
import type { Arguments } from './arguments.js';
import type { ProviderBlocks } from './provider-blocks.js';

export interface MergedAttribute {
  type: string;
  attribute: string;
  argument: string;
  providerMap: string;
}

export function mergedAttributeOf({ type }: Change, attribute: string): MergedAttribute | undefined {
  return data.attributes.find((item) => item.attribute === attribute && matchesGlob(item.type, type));
}

/** Absent unless the keys of both maps are known. The attribute then stays one that the provider computes. */
export function mergedValue(
  change: Change,
  attribute: string,
  args: Arguments,
  providers: ProviderBlocks,
): HclValue | undefined {
  const fact = mergedAttributeOf(change, attribute);
  if (!fact || !holdsUnknown(child(change.after, fact.argument))) return undefined;
  const provider = providers.of(change);
  const own = args.effective(change, fact.argument);
  if (!provider || !own) return undefined;

  const layers = [providers.setting(provider, parsePath(fact.providerMap)), own];
  if (!layers.every((layer) => layer.kind === 'null' || layer.kind === 'mapping')) return undefined;
  const entries = layers.flatMap((layer) => (layer.kind === 'mapping' ? [...layer.fields] : []));
  return withLabels(object(entries), ...layers.map(({ labels }) => labels));
}
