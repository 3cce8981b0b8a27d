// Fits a report into a size limit. It starts from the bare verdict and adds what matters most, so that it never
// prints much more than fits.
import type { Report } from '../report/report.js';
import { BAREST, Budget, type Limits, UNLIMITED } from './budget.js';
import { type Attempt, climb, type Step } from './climb.js';
import { compose, whereTheRestIs } from './compose.js';
import { paragraph } from './document.js';
import type { Frame } from './frame.js';
import { titleOf } from './headline.js';
import { printMarkdown } from './markdown-printer.js';
import { outlineOf } from './outline.js';

/** It must accept every text that is shorter than one which it accepts. */
export type Fits = (markdown: string) => boolean;

/** The most detailed Markdown that `fits`. Sooner than leave out a destroy or a risk, it takes the room of `mayFit`. */
export type Renderer = (fits: Fits, mayFit?: Fits) => string;

const ALL = Number.POSITIVE_INFINITY;

/** What the comment holds, the most important first. */
const DANGER_STEPS: Step[] = [
  ['risks', 50],
  ['riskValues', 50],
  ['risks', ALL],
  ['destroys', ALL],
];
const OTHER_STEPS: Step[] = [
  ['riskValues', ALL],
  ['riskLines', 300],
  ['entries', 20],
  ['values', 20],
  ['entries', ALL],
  ['values', ALL],
  ['riskCrowds', ALL],
  ['lines', 100],
  ['width', 2000],
  ['riskLines', ALL],
  ['folded', ALL],
  ['lines', ALL],
  ['width', ALL],
  ['addresses', ALL],
  ['noiseRules', ALL],
  ['setAside', ALL],
];

/** Sorts the report once, for any number of size limits. */
export function rendererFor(report: Report, frame: Frame): Renderer {
  const outline = outlineOf(report);
  const attempt = (limits: Limits): Attempt => {
    const budget = new Budget(limits);
    return { budget, markdown: printMarkdown(compose(outline, budget, frame)) };
  };

  let full: string | undefined;
  return (fits, mayFit) => {
    full ??= attempt(UNLIMITED).markdown;
    if (fits(full)) return full;
    const barest = attempt(BAREST);
    if (!fits(barest.markdown)) return lastResort(report, frame, fits);
    const search = { attempt, fits, fullLength: full.length };
    const dangers = climb(barest, DANGER_STEPS, search);
    if (dangers.isComplete) return climb(dangers.best, OTHER_STEPS, search).best.markdown;
    const roomier = mayFit && climb(dangers.best, DANGER_STEPS, { ...search, fits: mayFit });
    return (roomier?.isComplete ? roomier : dangers).best.markdown;
  };
}

export function renderFitted(report: Report, frame: Frame, fits: Fits, mayFit?: Fits): string {
  return rendererFor(report, frame)(fits, mayFit);
}

/** For a limit that leaves no room for any entry. The gate's section may hold the command that signs the plan off. */
function lastResort(report: Report, frame: Frame, fits: Fits): string {
  const notice = paragraph(`Shortened to fit the size limit. ${whereTheRestIs(frame)}`);
  const withGate = printMarkdown([titleOf(report, frame), ...(frame.gate?.section(0) ?? []), notice]);
  return fits(withGate) ? withGate : printMarkdown([titleOf(report, { gate: frame.gate }), notice]);
}
