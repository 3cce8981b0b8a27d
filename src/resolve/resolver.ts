// The resolve stage: for each unknown argument, the value that it is expected to get, and where that comes from.
import { type HclValue, SENSITIVE, toPlanValue, withLabels } from '../hcl/index.js';
import { anyMarked, childMask } from '../plan/masks.js';
import type { Change } from '../plan/plan.js';
import { memoize } from '../value/collections.js';
import { child, equal, type Path, UNKNOWN } from '../value/value.js';
import { Arguments } from './arguments.js';
import { Definitions } from './definitions.js';
import type { Expectation, Resolution, Resolver, Setting } from './expectation.js';
import { expectationFrom } from './expected-value.js';
import { intentOf } from './intent.js';
import { LateReads } from './late-reads.js';
import { factsOf } from './provenance.js';
import { ProviderBlocks } from './provider-blocks.js';
import { resourcesIn } from './resources.js';
import { Scopes } from './scopes.js';
import { leftOutFinder, unknownAttributesOf } from './size-limit.js';
import { StableReads } from './stable-reads.js';
import { isOneExpressionForBlocks, nameOfPath, type UnknownPart } from './unknown-parts.js';
import type { World } from './world.js';

/** How many definitions deep one resource's argument is still followed into another's. */
const MAX_FOLLOWING = 40;

/** Where several unknowns share a name, the one that says least decides. */
const BY_CAUTION: Setting[] = ['unset', 'unsure', 'set'];

export function resolverFor(world: World): Resolver {
  const definitions = new Definitions();
  const scopes = new Scopes(world, definitions, resourcesIn(world, definitions, foresee));
  const providers = new ProviderBlocks(world, scopes);
  const args = new Arguments(world, scopes, providers);
  const lateReads = new LateReads(definitions, args, new StableReads(world, providers));
  const leftOutAt = leftOutFinder(world.plan, args);

  function foresee(change: Change, attribute: string): HclValue | undefined {
    return change.action === 'read' ? lateReads.resultOf(change, attribute) : unchangedArgument(change, attribute);
  }

  /** A provider may respell a new value, so an argument is passed on only when it is worked out to be the old one. */
  function unchangedArgument(change: Change, attribute: string): HclValue | undefined {
    const old = child(change.before, attribute);
    if (old === undefined || child(change.after, attribute) !== UNKNOWN || definitions.nesting > MAX_FOLLOWING)
      return undefined;
    const value = args.effective(change, attribute);
    if (!value || factsOf(value, 'read').length === 0) return undefined;
    const plain = toPlanValue(value);
    if (!equal(plain.value, old) || !plain.isOrderKnown) return undefined;
    const isMarked = anyMarked(childMask(change.afterMarks, attribute));
    return isMarked ? withLabels(value, new Set([SENSITIVE])) : value;
  }

  function resolve(change: Change): Resolution {
    const expectations = new Map<string, Expectation>();
    const settings = new Map<string, Setting>();
    const note = (part: UnknownPart): void => {
      const name = nameOfPath(part.path);
      const setting = settingOf(change, part);
      if (BY_CAUTION.indexOf(setting) > BY_CAUTION.indexOf(settings.get(name) ?? 'unset') || !settings.has(name))
        settings.set(name, setting);
    };
    for (const attribute of unknownAttributesOf(change)) {
      const leftOut = leftOutAt(change, attribute);
      const argument = leftOut
        ? args.blanksOf(change, attribute, leftOut.wasSecret)
        : args.unknownsOf(change, attribute);
      const { parts, setParts, definitions: used } = argument;
      parts.forEach(note);
      if (setParts.length === 0) continue;
      const ingredients = (): Expectation['provenance']['ingredients'] =>
        used.flatMap((item) => definitions.ingredientsOf(item, attribute));
      expectations.set(attribute, expectationFrom(change, attribute, setParts, ingredients));
    }
    return { expectations, settingAt: (path: Path) => settings.get(nameOfPath(path)) ?? 'unsure' };
  }

  function settingOf(change: Change, { path, setting }: UnknownPart): Setting {
    const isVague =
      setting === 'set' && !args.declarationOf(change) && isOneExpressionForBlocks(args.ownerOf(change)?.config, path);
    return isVague ? 'unsure' : setting;
  }

  return { resolve, intentOf: memoize((change: Change) => intentOf(change, args, world.plan)) };
}
