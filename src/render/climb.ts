// Searches for the highest limits at which a comment still fits.
import type { Budget, Limit, Limits } from './budget.js';

export type Step = [limit: Limit, upTo: number];

export interface Attempt {
  budget: Budget;
  markdown: string;
}

interface Progress {
  best: Attempt;
  isComplete: boolean;
}

export interface Search {
  attempt(limits: Limits): Attempt;
  fits(markdown: string): boolean;
  /** The length of the text without any limit. */
  fullLength: number;
}

const GROWTH = 8;
/** A search stops this close to the best length: the last few lines are not worth printing everything again. */
const PRECISION = 1 / 50;

/** Takes the steps in order. The first that does not fit goes as far as it can, and is the last. */
export function climb(start: Attempt, steps: Step[], search: Search): Progress {
  let progress = { best: start, isComplete: true };
  for (const step of steps) {
    progress = raise(progress.best, step, search);
    if (!progress.isComplete) break;
  }
  return progress;
}

/** Multiplies one limit until it cuts nothing, or until the text is too long. */
function raise(start: Attempt, [limit, upTo]: Step, search: Search): Progress {
  let best = start;
  while (best.budget.limits[limit] < upTo) {
    const { budget, markdown } = best;
    if (!budget.exceeded.has(limit))
      return { best: { markdown, budget: budget.raised(limit, upTo) }, isComplete: true };

    // Small strides keep an attempt from printing far more than fits. Near the full length, none can.
    const isNearFull = markdown.length * GROWTH >= search.fullLength;
    const count = isNearFull ? upTo : Math.min(upTo, (budget.limits[limit] + 1) * GROWTH);
    const tried = search.attempt({ ...budget.limits, [limit]: count });
    if (!search.fits(tried.markdown)) return { best: bestBetween(best, tried, limit, search), isComplete: false };
    best = tried;
  }
  return { best, isComplete: true };
}

/** Halves the gap between an attempt that fits and one that does not. */
function bestBetween(fitting: Attempt, tooLong: Attempt, limit: Limit, search: Search): Attempt {
  const low = fitting.budget.limits[limit];
  const high = Math.min(tooLong.budget.limits[limit], tooLong.budget.wanted[limit]);
  const isCloseEnough = tooLong.markdown.length <= fitting.markdown.length * (1 + PRECISION);
  if (high - low <= 1 || isCloseEnough) return fitting;
  const middle = search.attempt({ ...fitting.budget.limits, [limit]: Math.floor((low + high) / 2) });
  return search.fits(middle.markdown)
    ? bestBetween(middle, tooLong, limit, search)
    : bestBetween(fitting, middle, limit, search);
}
