import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);
import {
  Budget,
  UNLIMITED,
  compose,
  outlineOf,
  printable
} from "./chunk-45CUSQD6.mjs";

// src/render/terminal.ts
var STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, magenta: 35, cyan: 36 };
var LINE_STYLES = {
  "+": "green",
  "-": "red",
  "!": "yellow",
  "#": "dim",
  "@": "magenta"
};
var ALERT_STYLES = { CAUTION: "red", WARNING: "yellow", IMPORTANT: "magenta", NOTE: "cyan" };
function renderTerminal(report, color, frame = {}) {
  return printTerminal(compose(outlineOf(report), new Budget(UNLIMITED), frame, { hasFolds: false }), color);
}
function printTerminal(blocks, color) {
  const paint = (style, text) => color ? `\x1B[${STYLES[style]}m${text}\x1B[0m` : text;
  return `${blocks.map((block) => printBlock(block, paint)).join("\n\n")}
`;
}
function plain(items) {
  const textOf = (item) => {
    if (typeof item === "string") return item.replace(/\s+/g, " ");
    return "code" in item ? item.code : "strong" in item ? item.strong : item.url;
  };
  return printable(items.map(textOf).join("").trim());
}
function printBlock(block, paint) {
  switch (block.kind) {
    case "title":
    case "heading":
      return paint("bold", plain(block.text));
    case "paragraph":
      return plain(block.text);
    case "footer":
      return paint("dim", plain(block.text));
    case "alert":
      return block.items.map((item) => `${paint(ALERT_STYLES[block.level], `${block.level}:`)} ${plain(item)}`).join("\n");
    case "list":
      return block.items.map((item) => `- ${plain(item)}`).join("\n");
    case "verbatim":
      return block.markdown.trim().split(/\r?\n/).map(printable).join("\n");
    case "diff":
      return block.lines.map((line) => {
        const style = LINE_STYLES[line.charAt(0)];
        return style ? paint(style, printable(line)) : printable(line);
      }).join("\n");
    case "table":
      return printTable(
        block.header,
        block.rows.map((row) => row.map(plain)),
        paint
      );
    case "fold":
      return [
        paint("bold", block.name === void 0 ? block.summary : printable(`${block.name}: ${block.summary}`)),
        ...block.blocks.map((inner) => printBlock(inner, paint))
      ].join("\n");
  }
}
function printTable(header, rows, paint) {
  const widths = header.map(
    (title, column) => rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), title.length)
  );
  if (widths.reduce((sum, width) => sum + width + 2, 0) > 120) {
    const labelled = (cell, column) => cell ? [paint("dim", `    ${header[column + 1]}: ${cell}`)] : [];
    return rows.flatMap(([first = "", ...rest]) => [`  ${first}`, ...rest.flatMap(labelled)]).join("\n");
  }
  const line = (cells) => cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ").trimEnd();
  return [paint("dim", line(header)), ...rows.map(line)].join("\n");
}

export {
  renderTerminal,
  printTerminal
};
