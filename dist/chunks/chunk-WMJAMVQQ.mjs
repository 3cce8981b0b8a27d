import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  BAREST,
  Budget,
  UNLIMITED,
  asEscape,
  compose,
  outlineOf,
  paragraph,
  printable,
  titleOf,
  whereTheRestIs
} from "./chunk-45CUSQD6.mjs";

// src/render/climb.ts
var GROWTH = 8;
var PRECISION = 1 / 50;
function climb(start, steps, search) {
  let progress = { best: start, isComplete: true };
  for (const step of steps) {
    progress = raise(progress.best, step, search);
    if (!progress.isComplete) break;
  }
  return progress;
}
function raise(start, [limit, upTo], search) {
  let best = start;
  while (best.budget.limits[limit] < upTo) {
    const { budget, markdown } = best;
    if (!budget.exceeded.has(limit))
      return { best: { markdown, budget: budget.raised(limit, upTo) }, isComplete: true };
    const isNearFull = markdown.length * GROWTH >= search.fullLength;
    const count = isNearFull ? upTo : Math.min(upTo, (budget.limits[limit] + 1) * GROWTH);
    const tried = search.attempt({ ...budget.limits, [limit]: count });
    if (!search.fits(tried.markdown)) return { best: bestBetween(best, tried, limit, search), isComplete: false };
    best = tried;
  }
  return { best, isComplete: true };
}
function bestBetween(fitting, tooLong, limit, search) {
  const low = fitting.budget.limits[limit];
  const high = Math.min(tooLong.budget.limits[limit], tooLong.budget.wanted[limit]);
  const isCloseEnough = tooLong.markdown.length <= fitting.markdown.length * (1 + PRECISION);
  if (high - low <= 1 || isCloseEnough) return fitting;
  const middle = search.attempt({ ...fitting.budget.limits, [limit]: Math.floor((low + high) / 2) });
  return search.fits(middle.markdown) ? bestBetween(middle, tooLong, limit, search) : bestBetween(fitting, middle, limit, search);
}

// src/render/markdown-printer.ts
var ACTIVE_WORD = /@|#\d|:\/\/|www\.|\bGH-\d|\b[\da-f]{7,40}\b|:[\w+-]+:/i;
var SPECIAL = /[\\`*_[\]<>|~&#!$]/g;
function longestBacktickRun(text) {
  return text.includes("`") ? (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0) : 0;
}
function codeSpan(text, inTable) {
  const content = printable(text.trim() === "" ? JSON.stringify(text) : text);
  const delimiter = "`".repeat(longestBacktickRun(content) + 1);
  const padding = /^[` ]|[` ]$/.test(content) ? " " : "";
  return delimiter + padding + (inTable ? escapePipes(content) : content) + padding + delimiter;
}
function escapePipes(code) {
  return code.replace(/(?<=\\)\|/g, asEscape).replaceAll("|", "\\|");
}
function prose(text, inTable) {
  const tokens = text.replace(/\s+/g, " ").match(/`[^`]+`|[^ `]+|[ `]/g) ?? [];
  return joinApart(
    tokens.map((token) => {
      if (/^`.+`$/.test(token)) return codeSpan(token.slice(1, -1), inTable);
      return ACTIVE_WORD.test(token) ? codeSpan(token, inTable) : printable(token).replace(SPECIAL, "\\$&");
    })
  );
}
function joinApart(parts) {
  return parts.filter(Boolean).map((part, index, all) => part.startsWith("`") && all[index - 1]?.endsWith("`") ? ` ${part}` : part).join("");
}
function printInline(item, inTable) {
  if (typeof item === "string") return prose(item, inTable);
  if ("code" in item) return codeSpan(item.code, inTable);
  if ("strong" in item) return `**${prose(item.strong, inTable)}**`;
  return `[${prose(item.link, inTable)}](<${encodeURI(item.url)}>)`;
}
function inlines(items, inTable = false) {
  const printed = joinApart(items.map((item) => printInline(item, inTable)));
  return printed.trim().replace(/^(\d+)([.)])/, "$1\\$2").replace(/^[-+=:]/, "\\$&");
}
function escapeHtml(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
function printBlock(block) {
  switch (block.kind) {
    case "title":
      return `### ${inlines(block.text)}`;
    case "heading":
      return `#### ${inlines(block.text)}`;
    case "paragraph":
      return inlines(block.text);
    case "footer":
      return `<sub>${inlines(block.text)}</sub>`;
    case "alert":
      return [
        `> [!${block.level}]`,
        ...block.items.map((item) => `> ${block.items.length > 1 ? "- " : ""}${inlines(item)}`)
      ].join("\n");
    case "list":
      return block.items.map((item) => `- ${inlines(item)}`).join("\n");
    case "verbatim":
      return block.markdown.trim();
    case "diff": {
      const content = block.lines.map(printable).join("\n");
      const fence = "`".repeat(Math.max(3, longestBacktickRun(content) + 1));
      return `${fence}diff
${content}
${fence}`;
    }
    case "table": {
      const row = (cells) => `| ${cells.join(" | ")} |`;
      const rows = block.rows.map((cells) => row(cells.map((cell) => inlines(cell, true))));
      return [row(block.header), row(block.header.map(() => "---")), ...rows].join("\n");
    }
    case "fold": {
      const name = block.name === void 0 ? "" : `<code>${escapeHtml(printable(block.name))}</code>: `;
      const opening = `<details${block.isOpen ? " open" : ""}><summary>${name}${block.summary}</summary>`;
      return `${opening}

${printMarkdown(block.blocks)}
</details>`;
    }
  }
}
function printMarkdown(blocks) {
  return `${blocks.map(printBlock).join("\n\n")}
`;
}

// src/render/markdown.ts
var ALL = Number.POSITIVE_INFINITY;
var DANGER_STEPS = [
  ["risks", 50],
  ["riskValues", 50],
  ["risks", ALL],
  ["destroys", ALL]
];
var OTHER_STEPS = [
  ["riskValues", ALL],
  ["riskLines", 300],
  ["entries", 20],
  ["values", 20],
  ["entries", ALL],
  ["values", ALL],
  ["riskCrowds", ALL],
  ["lines", 100],
  ["width", 2e3],
  ["riskLines", ALL],
  ["folded", ALL],
  ["lines", ALL],
  ["width", ALL],
  ["addresses", ALL],
  ["noiseRules", ALL],
  ["setAside", ALL]
];
function rendererFor(report, frame) {
  const outline = outlineOf(report);
  const attempt = (limits) => {
    const budget = new Budget(limits);
    return { budget, markdown: printMarkdown(compose(outline, budget, frame)) };
  };
  let full;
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
function renderFitted(report, frame, fits, mayFit) {
  return rendererFor(report, frame)(fits, mayFit);
}
function lastResort(report, frame, fits) {
  const notice = paragraph(`Shortened to fit the size limit. ${whereTheRestIs(frame)}`);
  const withGate = printMarkdown([titleOf(report, frame), ...frame.gate?.section(0) ?? [], notice]);
  return fits(withGate) ? withGate : printMarkdown([titleOf(report, { gate: frame.gate }), notice]);
}

export {
  printMarkdown,
  rendererFor,
  renderFitted
};
