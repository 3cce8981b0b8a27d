// Evaluates the arguments of the plan's entries.
import { type HclValue, nullOf, ONLY_SENSITIVE, withLabels } from '../hcl/index.js';
import { blockName, type ModuleInstance } from '../plan/configuration.js';
import type { Change } from '../plan/plan.js';
import { type Declaration, typeMadeBy } from '../source/module.js';
import { groupBy, memoize } from '../value/collections.js';
import { child, type Value } from '../value/value.js';
import type { Definition } from './definitions.js';
import type { SetPart } from './expected-value.js';
import { ignoredPaths, keepingIgnored } from './ignored.js';
import { mergedAttributeOf, mergedValue } from './merged-attributes.js';
import { Outlines } from './outlines.js';
import { outOfSight } from './provenance.js';
import type { ProviderBlocks } from './provider-blocks.js';
import type { Owner, Scopes } from './scopes.js';
import type { Syntax } from './sharing.js';
import { holdsSecret } from './suspects.js';
import { partsFromPlan, partsFromSource, type UnknownPart, unknownPathsIn } from './unknown-parts.js';
import type { World } from './world.js';

/** One top-level attribute of one entry. */
export interface Argument {
  parts: UnknownPart[];
  /** The parts that the configuration sets. */
  setParts: SetPart[];
  definitions: Definition[];
}

export class Arguments {
  constructor(
    private readonly world: World,
    private readonly scopes: Scopes,
    private readonly providers: ProviderBlocks,
  ) {}

  ownerOf(change: Change): Owner | undefined {
    const { moduleAt, blockOf } = this.world.plan.configuration;
    const [module, config] = [moduleAt(change.module), blockOf(change)];
    const block = change.mode === 'output' ? `output.${change.name}` : blockName(change);
    return module && config && { module, block, config, key: change.index ?? undefined };
  }

  declarationOf(change: Change): Declaration | undefined {
    const owner = this.ownerOf(change);
    return owner && this.scopes.sourceOf(owner.module)?.blocks.get(owner.block);
  }

  /** What the source gives an argument. Absent when the source is not read, or does not set it. */
  written(change: Change, attribute: string): Definition | undefined {
    const [owner, body] = [this.ownerOf(change), this.declarationOf(change)?.body];
    if (!owner || !body) return undefined;
    const syntax = this.syntaxOf(body, attribute);
    if (!syntax) return undefined;
    const { module, block } = owner;
    const isShared = this.scopes.isSameForAllInstances(syntax);
    const key = isShared ? `${module.id} shared ${attribute} of ${block}` : `${attribute} of ${change.address}`;
    const instance = isShared ? undefined : owner;
    return this.scopes.definitions.get(key, (budget) => {
      const [scope, share] = [this.scopes.scopeIn(module, instance), this.scopes.shareAmongInstances(instance)];
      const value = this.scopes.evaluator.evaluateBody(body, scope, budget, share).read(attribute);
      return { written: syntax, value: value ?? nullOf() };
    });
  }

  /** The same value, as the apply will use it. */
  effective(change: Change, attribute: string): HclValue | undefined {
    const written = this.written(change, attribute);
    return written && keepingIgnored(written.value, change, attribute, ignoredPaths(this.declarationOf(change)));
  }

  /** The unknowns of an attribute, each with what the configuration puts there. */
  unknownsOf(change: Change, attribute: string): Argument {
    const definitions: Definition[] = [];
    const parts = this.declarationOf(change)
      ? this.fromSource(change, attribute, definitions)
      : this.fromPlan(change, attribute, definitions);
    return { parts, definitions, setParts: parts.filter((part) => part.setting === 'set') };
  }

  /** The same, without evaluating the argument. A blank names no cause, so nothing can set it aside or fold it. */
  blanksOf(change: Change, attribute: string, wasSecret: boolean): Argument {
    const [owner, body] = [this.ownerOf(change), this.declarationOf(change)?.body];
    const argument = mergedAttributeOf(change, attribute)?.argument ?? attribute;
    const outlines =
      owner && body ? [new Outlines(this.scopes).of(owner, argument, this.syntaxOf(body, argument))] : [];
    const blank = outOfSight('a value that there is no room for');
    // The old value was made in the same way, and the label hides that too.
    const isSecret = wasSecret || outlines.some(({ value }) => holdsSecret(value));
    const value = isSecret ? withLabels(blank, ONLY_SENSITIVE) : blank;
    const paths = unknownPathsIn(child(change.after, attribute), [attribute]);
    const parts = paths.map((path): SetPart => ({ path, setting: 'set', value }));
    return { parts, definitions: outlines, setParts: parts };
  }

  private fromSource(change: Change, attribute: string, used: Definition[]): UnknownPart[] {
    const written = this.written(change, attribute);
    if (written) used.push(written);
    const value = this.effective(change, attribute) ?? mergedValue(change, attribute, this, this.providers);
    return partsFromSource(child(change.after, attribute), value, [attribute]);
  }

  private fromPlan(change: Change, attribute: string, used: Definition[]): UnknownPart[] {
    const owner = this.ownerOf(change);
    const recordedValue = (expressions: Value[]): HclValue => {
      const key = `${attribute} ${used.length} of ${change.address}`;
      const module = owner?.module as ModuleInstance;
      const definition = this.scopes.definitions.get(key, () => ({
        recorded: expressions,
        value: this.scopes.recordedValue(expressions, module, owner),
      }));
      used.push(definition);
      return definition.value;
    };
    // One expression may set thousands of a map's keys.
    const ofOneExpression = memoize((expression: Value) => recordedValue([expression]));
    return partsFromPlan(change, attribute, owner?.config, (expressions) =>
      expressions.length === 1 ? ofOneExpression(expressions[0]) : recordedValue(expressions),
    );
  }

  private syntaxOf(body: Declaration['body'], attribute: string): Syntax | undefined {
    return body.attributes.get(attribute) ?? this.blocksByType(body).get(attribute);
  }

  private readonly blocksByType = memoize(({ blocks }: Declaration['body']) => groupBy(blocks, typeMadeBy));
}
