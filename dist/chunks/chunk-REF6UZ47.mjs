import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  FULL_DETAIL,
  asEscape,
  compose,
  headlineOf,
  outlineOf,
  printable
} from "./chunk-MVKZKLCQ.mjs";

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
    case "fold":
      return `<details><summary>${block.summary}</summary>

${printMarkdown(block.blocks)}
</details>`;
  }
}
function printMarkdown(blocks) {
  return `${blocks.map(printBlock).join("\n\n")}
`;
}

// src/render/markdown.ts
var STEPS = [
  { noiseTable: false },
  { folds: false },
  { linesPerEntry: 40 },
  { linesPerEntry: 12 },
  { linesPerEntry: 4 },
  { linesPerEntry: 0 }
];
function renderFitted(report, frame, fits) {
  const outline = outlineOf(report);
  const render = (detail2) => printMarkdown(compose(outline, detail2, frame));
  const mostThatFits = (detailFor, total) => {
    let best;
    for (let [low, high, count] = [0, total, 0]; low <= high; count = Math.ceil((low + high) / 2)) {
      const markdown = render(detailFor(count));
      if (fits(markdown)) [best, low] = [markdown, count + 1];
      else high = count - 1;
    }
    return best;
  };
  let detail = FULL_DETAIL;
  for (const step of [void 0, ...STEPS]) {
    if (step) detail = { ...detail, ...step };
    const markdown = render(detail);
    if (fits(markdown)) return markdown;
  }
  const entryCount = outline.real.length + outline.drift.length + report.plans.length;
  return mostThatFits((entries) => ({ ...detail, entries }), entryCount) ?? mostThatFits((entries) => ({ ...detail, entries, destroyReasons: false }), entryCount) ?? mostThatFits(
    (destroys) => ({ ...detail, entries: 0, destroyReasons: false, destroys }),
    outline.destroyed.length
  ) ?? printMarkdown([
    { kind: "title", text: [headlineOf(outline).text] },
    { kind: "paragraph", text: ["Shortened to fit the size limit. The `report-markdown` file holds everything."] }
  ]);
}

export {
  printMarkdown,
  renderFitted
};
