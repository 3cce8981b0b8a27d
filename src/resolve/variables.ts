// The value of a variable: what it is given, with its default, `nullable`, type and sensitivity applied.
import { type Budget, derivedHole, fromPlanValue, type HclValue, ONLY_SENSITIVE, withLabels } from '../hcl/index.js';
import { type ModuleInstance, named } from '../plan/configuration.js';
import type { Declaration } from '../source/module.js';
import { memoize, memoizeWeakly } from '../value/collections.js';
import { child, type Value } from '../value/value.js';
import { flagOf } from './flags.js';
import { outOfSight } from './provenance.js';
import type { Scopes } from './scopes.js';
import { withSuspects } from './suspects.js';
import type { World } from './world.js';

export class Variables {
  constructor(
    private readonly world: World,
    private readonly scopes: Scopes,
  ) {}

  valueOf(module: ModuleInstance, name: string): HclValue {
    const recorded = named(module.config.variables, name);
    const declaration = this.scopes.sourceOf(module)?.variables.get(name);
    const isSensitive = Boolean(
      recorded?.sensitive || recorded?.ephemeral || flagOf(declaration, 'sensitive', this.scopes),
    );
    return this.scopes.definitions.get(`${module.id} var.${name}`, (budget) => {
      const ofRoot = module.call ? undefined : child(this.world.plan.variables, name);
      const given = module.call ? this.argumentOf(module, name) : rootValue(ofRoot, declaration, this.scopes);
      const value = declaration
        ? this.declared(given, declaration, budget)
        : withSuspects(given ?? fromPlanValue(recorded?.default ?? null), name, this.world);
      return {
        written: declaration && this.definingParts(declaration),
        recorded: declaration ? [] : [recorded?.default],
        input: ofRoot === undefined ? undefined : { value: { [name]: ofRoot }, marks: isSensitive },
        value: isSensitive ? withLabels(value, ONLY_SENSITIVE) : value,
      };
    }).value;
  }

  private argumentOf({ call, id }: ModuleInstance, name: string): HclValue | undefined {
    if (!call) return undefined;
    const { parent } = call;
    const owner = { module: parent, block: `module.${call.name}`, config: call.config, key: call.key };
    const argument = this.scopes.sourceOf(parent)?.blocks.get(owner.block)?.body.attributes.get(name);
    const expression = argument?.expression;
    const recorded = child(call.config.expressions, name);
    if (!expression && recorded === undefined) return undefined;
    if (argument && this.scopes.isSameForAllInstances(argument))
      return this.scopes.define(`shared ${name} of ${owner.block}`, { module: parent, expression, recorded });
    return this.scopes.define(`argument ${name} of ${id}`, { module: parent, owner, expression, recorded });
  }

  /** Thousands of instances of a module may be given one large value, which is converted only once. */
  private declared(given: HclValue | undefined, declaration: Declaration, budget: Budget): HclValue {
    const results = this.resultsOf(declaration);
    const name = declaration.labels[0] ?? '';
    const value =
      results.get(given) ?? withSuspects(asDeclared(given, declaration, budget, this.scopes), name, this.world);
    results.set(given, value);
    return value;
  }

  private readonly resultsOf = memoize((_: Declaration) => new Map<HclValue | undefined, HclValue>());

  /** A type holds the defaults of its `optional()` attributes. */
  private readonly definingParts = memoizeWeakly(({ body }: Declaration) =>
    ['default', 'type', 'nullable'].map((name) => body.attributes.get(name)),
  );
}

/** A plan records every root variable, except the ephemeral ones. */
function rootValue(recorded: Value, declaration: Declaration | undefined, scopes: Scopes): HclValue {
  if (recorded !== undefined && !flagOf(declaration, 'ephemeral', scopes)) return fromPlanValue(recorded);
  return withLabels(derivedHole({ kind: 'unsupported', what: 'a variable that the plan lacks' }), ONLY_SENSITIVE);
}

function asDeclared(given: HclValue | undefined, declaration: Declaration, budget: Budget, scopes: Scopes): HclValue {
  const { evaluate, convertToType } = scopes.evaluator;
  const { attributes } = declaration.body;
  const [preset, type] = [attributes.get('default')?.expression, attributes.get('type')?.expression];
  const refusesNull = flagOf(declaration, 'nullable', scopes) === false;
  const mayBeNull = given?.kind === 'hole' && given.surely === 'nothing';
  if (mayBeNull && refusesNull && preset) return derivedHole({ kind: 'waits' }, [given]);

  const takesDefault = given === undefined || (given.kind === 'null' && refusesNull);
  const fallback = (): HclValue =>
    preset ? evaluate(preset, () => undefined, budget) : outOfSight('a variable without a value');
  const value = takesDefault ? withLabels(fallback(), given?.labels ?? new Set()) : given;
  return type ? convertToType(value, type, budget) : value;
}
