// The arguments and nested blocks of a block, as one object.
import { groupBy, memoize } from '../value/collections.js';
import { type Budget, newBudget, oneLevelDeeper } from './budget.js';
import { type Context, explore, type Scope, type Share, settle, undecided, withNames } from './evaluator/context.js';
import { evaluateIn } from './evaluator/expression.js';
import { walk } from './evaluator/iteration.js';
import type { Block, Body } from './syntax.js';
import { ownLabels, withLabels } from './values/labels.js';
import { lazyObject, object, orderAfter, sequence } from './values/make.js';
import { fail } from './values/signals.js';
import type { HclValue, Lazy, Sequence } from './values/value.js';

const META_ARGUMENTS = ['count', 'for_each', 'depends_on', 'provider'];
const META_BLOCKS = ['lifecycle', 'provisioner', 'connection', '_'];

/**
 * Each name gives its argument, or a tuple with an object for each nested block of that type, `dynamic` ones
 * expanded. A name that is not written is absent. Each is evaluated once, when it is first read.
 */
export function evaluateBody(body: Body, scope: Scope, budget: Budget = newBudget(), share?: Share): Required<Lazy> {
  const members = membersOf(withoutMetaArguments(body));
  const read = memoize((name: string) => {
    const member = members.get(name);
    return member && settle(() => member({ scope, budget, share }));
  });
  const names = (): string[] => [...members.keys()];
  return { ...lazyObject(read), names };
}

/** Inside a block named `_`, the names of meta-arguments are ordinary arguments. */
function withoutMetaArguments({ attributes, blocks }: Body): Body {
  const escaped = blocks.filter((block) => block.type === '_').map((block) => block.body);
  const ordinary = [...attributes].filter(([name]) => !META_ARGUMENTS.includes(name));
  return {
    attributes: new Map([...ordinary, ...escaped.flatMap((inner) => [...inner.attributes])]),
    blocks: [
      ...blocks.filter((block) => !META_BLOCKS.includes(block.type)),
      ...escaped.flatMap((inner) => inner.blocks),
    ],
  };
}

function membersOf(body: Body): Map<string, (context: Context) => HclValue> {
  const members = new Map<string, (context: Context) => HclValue>();
  for (const [name, { expression }] of body.attributes) members.set(name, (context) => evaluateIn(context, expression));
  for (const [name, blocks] of groupBy(body.blocks, nameOf))
    members.set(name, (context) => evaluateBlocks(context, blocks));
  return members;
}

function nameOf(block: Block): string {
  return block.type === 'dynamic' ? (block.labels[0] ?? '') : block.type;
}

function evaluateContent(context: Context, body: Body): HclValue {
  return oneLevelDeeper(context.budget, () =>
    object([...membersOf(body)].map(([name, member]) => [name, member(context)])),
  );
}

function evaluateBlocks(context: Context, blocks: Block[]): HclValue {
  const groups = blocks.map((block) =>
    block.type === 'dynamic' ? expand(context, block) : sequence('tuple', [evaluateContent(context, block.body)]),
  );
  if (!groups.every((group): group is Sequence => group.kind === 'sequence')) return undecided(context, groups);
  const items = groups.flatMap((group) => group.items);
  const order = orderAfter(groups);
  return withLabels(sequence('tuple', items, { order }), ownLabels(groups));
}

function expand(context: Context, block: Block): HclValue {
  const forEach = block.body.attributes.get('for_each') ?? fail();
  const content = block.body.blocks.find(({ type }) => type === 'content') ?? fail();
  const iterator = block.body.attributes.get('iterator')?.expression;
  const name = iterator?.kind === 'variable' ? iterator.name : nameOf(block);
  const source = walk(evaluateIn(context, forEach.expression));
  const contexts = source.elements.map((element) =>
    withNames(context, new Map([[name, object(Object.entries(element))]])),
  );
  if (source.kind === 'hole') {
    const explored = contexts.map((inner) => explore(inner, (inside) => evaluateContent(inside, content.body)));
    return undecided(context, [source.collection, ...explored]);
  }
  const items = contexts.map((inner) => evaluateContent(inner, content.body));
  return withLabels(sequence('tuple', items, { order: source.order }), source.collection.labels);
}
