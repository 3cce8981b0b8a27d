// What an author can do about a tripped gate. A way is offered only where it would work.
import type { Item } from '../report/items.js';
import { destroys } from '../report/tally.js';
import { type Gate, losesData } from './gates.js';
import type { TrippedGate } from './outcome.js';

interface Way {
  text: string;
  helps(item: Item, gate: Gate): boolean;
}

const isOwnChange = ({ section, entry }: Item): boolean => section !== 'drift' && !entry.pendingOnBase;

/** Keeping it, or letting an apply record it, would end the block and leave the danger in place. */
const isRiskyDrift = ({ section, entry }: Item): boolean =>
  section === 'drift' && entry.action === 'update' && Boolean(entry.risks?.length);

/** The destroying is what blocks, so there is better advice than to take the change out. */
function blocksByDestroying(item: Item, gate: Gate): boolean {
  const isAboutDestroying = gate === 'destroy' || (gate !== 'changes' && losesData(item));
  return isAboutDestroying && isOwnChange(item) && destroys(item.entry);
}

const WAYS: Way[] = [
  {
    text: 'If a deleted resource was only renamed, add a `moved` block. To keep the object and stop managing it, add a `removed` block with `destroy = false`.',
    helps: (item, gate) => blocksByDestroying(item, gate) && item.entry.action === 'delete' && !item.entry.deposed,
  },
  {
    text: 'To keep a replaced object, undo what forces its replacement.',
    helps: (item, gate) => blocksByDestroying(item, gate) && item.entry.action === 'replace',
  },
  {
    text: 'If a change is not meant, take it out of the configuration.',
    helps: (item, gate) => isOwnChange(item) && !blocksByDestroying(item, gate),
  },
  {
    text: 'Where the base branch already plans the change, apply it or fix it there, and then plan again.',
    helps: ({ entry }) => entry.pendingOnBase === true,
  },
  {
    text: 'To keep what was changed outside Terraform, write the new values into the configuration.',
    helps: (item, gate) =>
      gate === 'drift' && item.entry.action === 'update' && !item.entry.ignored && !isRiskyDrift(item),
  },
  {
    text: 'If an object that was deleted outside Terraform is no longer needed, remove its block from the configuration.',
    helps: ({ entry }, gate) => gate === 'drift' && entry.action === 'delete',
  },
  {
    text: 'To end the drift, undo it where it was made, or apply the base branch. An apply reverts what the configuration sets, and leaves the rest in place.',
    helps: (item, gate) => gate === 'drift' && !isRiskyDrift(item),
  },
  {
    text: 'Undo the risky change where it was made, before the next apply. If an apply leaves it in place, later plans no longer show it.',
    helps: isRiskyDrift,
  },
  {
    text: 'To have this plan revert the risky change, set a safe value in the configuration.',
    helps: (item, gate) => gate === 'risk' && isRiskyDrift(item),
  },
  {
    text: 'To have this plan restore a safeguard that was deleted outside Terraform, keep its resource in the configuration.',
    helps: ({ section, entry }, gate) => gate === 'risk' && section === 'drift' && entry.action === 'delete',
  },
  {
    text: 'Where the plan cannot show that the new value is safe, write it out, or first apply what that value waits for.',
    helps: ({ entry }, gate) => gate === 'risk' && entry.fate === 'may-leave',
  },
];

const ALLOWABLE_ACTIONS = ['create', 'update', 'replace', 'delete', 'forget', 'move', 'import'];

const PLAN_EVERYTHING =
  'To complete the plan, leave out `-target` and `-exclude`, and first apply what deferred resources wait for.';

/** Whole sentences, with `code` in backticks. */
export function waysOn(tripped: TrippedGate[]): string[] {
  const fitting = WAYS.filter(({ helps }) =>
    tripped.some(({ gate, items }) => items.some((item) => helps(item, gate))),
  );
  const isIncomplete = tripped.some(({ incomplete }) => incomplete.length > 0);
  return [
    ...fitting.map(({ text }) => text),
    ...(isIncomplete ? [PLAN_EVERYTHING] : []),
    ...wayByAllowance(tripped.flatMap(({ items }) => items)),
  ];
}

/** Drift needs an allowance of its own, and none selects a provider action. */
function wayByAllowance(items: Item[]): string[] {
  const change = items.find(({ section }) => section === 'changes' || section === 'outputs');
  const drift = items.find(({ section }) => section === 'drift');
  const examples = [change, drift].flatMap((item) => (item ? [`\`{ ${selectorOf(item)}, why: … }\``] : []));
  if (examples.length === 0) return [];
  const hasSeveral = new Set(items.map(({ entry }) => entry)).size > examples.length;
  return [
    `If it is meant, add ${hasSeveral ? 'each entry' : 'it'} to \`allow\` in the plansift config, as in ${examples.join(' and ')}. Merge that first: a pull request is normally judged by the config of its base branch.`,
  ];
}

function selectorOf({ section, entry }: Item): string {
  if (entry.ignored) return 'in: drift, ignore-changes: true';
  const address = `address: ${asYaml(entry.address)}`;
  if (section === 'drift') return `in: drift, ${address}`;
  // Without an action, the allowance for an update would let the object be deleted too.
  return ALLOWABLE_ACTIONS.includes(entry.action) ? `${address}, action: ${entry.action}` : address;
}

/** The example becomes part of a sentence, so an address with unusual characters is left for the reader to fill in. */
function asYaml(address: string): string {
  if (!/^[\w.\-/[\]"]{1,150}$/.test(address)) return '…';
  return address.includes('[') ? `'${address}'` : address;
}
