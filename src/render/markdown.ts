import type { Report } from '../report/report.js';
import { compose, type Frame } from './compose.js';
import { type Detail, FULL_DETAIL } from './document.js';
import { printMarkdown } from './markdown-printer.js';
import { outlineOf } from './outline.js';
import { headlineOf } from './verdict.js';

/** What is given up, in order, before whole entries go. */
const STEPS: Partial<Detail>[] = [
  { noiseTable: false },
  { folds: false },
  { linesPerEntry: 40 },
  { linesPerEntry: 12 },
  { linesPerEntry: 4 },
  { linesPerEntry: 0 },
];

export type Fits = (markdown: string) => boolean;

/** The most detailed Markdown that `fits`. Sooner than drop a destroyed address, it takes the room of `mayFit`. */
export function renderFitted(report: Report, frame: Frame, fits: Fits, mayFit = fits): string {
  const outline = outlineOf(report);
  const render = (detail: Detail): string => printMarkdown(compose(outline, detail, frame));
  const mostThatFits = (detailFor: (count: number) => Detail, total: number): string | undefined => {
    let best: string | undefined;
    for (let [low, high, count] = [0, total, 0]; low <= high; count = Math.ceil((low + high) / 2)) {
      const markdown = render(detailFor(count));
      if (fits(markdown)) [best, low] = [markdown, count + 1];
      else high = count - 1;
    }
    return best;
  };

  let detail = FULL_DETAIL;
  for (const step of [undefined, ...STEPS]) {
    if (step) detail = { ...detail, ...step };
    const markdown = render(detail);
    if (fits(markdown)) return markdown;
  }
  const barest = { ...detail, entries: 0, destroyReasons: false };
  const entryCount = outline.real.length + outline.drift.length + report.plans.length;
  return (
    mostThatFits((entries) => ({ ...detail, entries }), entryCount) ??
    mostThatFits((entries) => ({ ...detail, entries, destroyReasons: false }), entryCount) ??
    [render(barest)].find(mayFit) ??
    mostThatFits((destroys) => ({ ...barest, destroys }), outline.destroyed.length) ??
    printMarkdown([
      { kind: 'title', text: [headlineOf(outline).text] },
      { kind: 'paragraph', text: ['Shortened to fit the size limit. The `report-markdown` file holds everything.'] },
    ])
  );
}
