// The top of a blocked report: which gate, which entries, and what the author can do about it.
import { losesData } from '../gate/gates.js';
import { countedFor, describeFailure, withoutRepeats } from '../gate/messages.js';
import type { Outcome, TrippedGate } from '../gate/outcome.js';
import { type SignOff, signOffCommand } from '../gate/sign-off.js';
import { waysOn } from '../gate/ways-on.js';
import { addressOf, type Item } from '../report/items.js';
import { type Block, code, codeList, type Inline, strong } from './document.js';
import type { Frame, Section } from './frame.js';

const MOST_ENTRIES = 5;
const MOST_LOGINS = 10;
const LONGEST_ADDRESS = 200;

/** Errored, missing and unreviewed plans are not its concern: they have warnings of their own. */
export function gateFrame(outcome: Outcome): Frame['gate'] {
  const unfit = outcome.failures
    .filter(({ kind }) => kind === 'outdated' || kind === 'config-unread')
    .map((failure): Block => ({ kind: 'alert', level: 'WARNING', items: [[describeFailure(failure)]] }));
  if (outcome.tripped.length === 0) return unfit.length > 0 ? { blocks: true, section: () => unfit } : undefined;
  const section = trippedSection(outcome);
  return { blocks: outcome.signOff.state !== 'given', section: (most) => [...unfit, ...section(most)] };
}

function trippedSection({ tripped, signOff, hasManyPlans }: Outcome): Section {
  const gates = withoutRepeats(tripped).map(withDataLossFirst);
  const lineForEach = (lead: Inline[], most: number): Inline[][] =>
    gates.map((gate) => [...lead, code(`fail-on: ${gate.gate}`), '.', ...whatTripped(gate, hasManyPlans, most)]);

  if (signOff.state === 'given') {
    const lead = [strong('Signed off'), ' by ', code(signOff.by), ', which passes '];
    return (most) => [{ kind: 'alert', level: 'NOTE', items: lineForEach(lead, most) }];
  }
  const ways = [...signOffWay(signOff), ...waysOn(gates).map((way) => [way])];
  return (most) => [
    { kind: 'alert', level: 'IMPORTANT', items: lineForEach([strong('Blocked'), ' by '], most) },
    { kind: 'paragraph', text: [strong('What you can do')] },
    { kind: 'list', items: ways },
  ];
}

function withDataLossFirst(gate: TrippedGate): TrippedGate {
  return { ...gate, items: [...gate.items.filter(losesData), ...gate.items.filter((item) => !losesData(item))] };
}

function whatTripped({ gate, items, incomplete }: TrippedGate, hasManyPlans: boolean, wanted: number): Inline[] {
  const most = Math.max(1, Math.min(wanted, MOST_ENTRIES));
  const sentences: Inline[] = [];
  if (items.length > 0) {
    const names = items
      .slice(0, most)
      .flatMap((item, index) => [index > 0 ? ', ' : ' ', ...nameOf(item, hasManyPlans)]);
    const more = items.length > most ? ` and ${items.length - most} more` : '';
    sentences.push(` ${countedFor(gate, items.length)}:`, ...names, `${more}.`);
  }
  if (incomplete.length > 0) {
    const names = incomplete.map(({ name }) => name);
    sentences.push(...(hasManyPlans ? [' Incomplete: ', ...codeList(names, most), '.'] : [' The plan is incomplete.']));
  }
  return sentences;
}

function nameOf({ entry, plan }: Item, hasManyPlans: boolean): Inline[] {
  const address = addressOf(entry);
  const shown = address.length > LONGEST_ADDRESS ? `${address.slice(0, LONGEST_ADDRESS)}…` : address;
  return hasManyPlans ? [code(shown), ' in ', code(plan.name)] : [code(shown)];
}

function signOffWay(signOff: SignOff): Inline[][] {
  if (signOff.state === 'needs-commit')
    return [
      ['To be offered a sign-off, set the `commit` input or `fingerprint-key`. The planned commit is not known.'],
    ];
  if (signOff.state !== 'offered') return [];
  const validity =
    signOff.holdsFor === 'entries'
      ? 'The sign-off holds until the blocking entries change.'
      : 'The sign-off holds for this commit only, because part of what blocks is hidden or not known yet.';
  return [
    [
      signOff.logins.length > 1 ? 'Ask one of ' : 'Ask ',
      ...codeList(signOff.logins, MOST_LOGINS),
      ' to comment ',
      code(signOffCommand(signOff.id)),
      `, and then run the job again. The author's own comment does not count. ${validity}`,
    ],
  ];
}
