// Renders Markdown roughly as GitHub does, and photographs it. Needs cmark-gfm and chromium on PATH.
//   node dist/cli.mjs examples/plan.json --format markdown | node scripts/screenshot.mjs docs/comment.png [HEIGHT] [open]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const [picture, height = '800', open] = process.argv.slice(2);
const LINE_CLASSES = { '+': 'pl-mi1', '-': 'pl-md', '!': 'pl-mc', '#': 'pl-c', '@': 'pl-mdr' };
const extensions = ['table', 'autolink', 'tagfilter', 'strikethrough'].flatMap((name) => ['-e', name]);

// GitHub adds alerts and diff colours after parsing.
const html = execFileSync('cmark-gfm', ['--unsafe', ...extensions], { input: readFileSync(0), encoding: 'utf8' })
  .replace(/<blockquote>\n<p>\[!(\w)(\w+)\]\n?(.*?)<\/blockquote>/gs, (_, first, rest, body) => {
    const title = `<p class="markdown-alert-title">${first}${rest.toLowerCase()}</p>`;
    return `<div class="markdown-alert markdown-alert-${(first + rest).toLowerCase()}">${title}${`<p>${body}`.replace('<p></p>', '')}</div>`;
  })
  .replace(/(?<=<code class="language-diff">).*?(?=<\/code>)/gs, (code) =>
    code.replace(/^[-+!#@].*/gm, (line) => `<span class="${LINE_CLASSES[line[0]]}">${line}</span>`),
  )
  .replaceAll('<details>', open ? '<details open>' : '<details>');

const css = readFileSync(
  createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css'),
  'utf8',
);
const frame =
  'body { margin: 12px } .markdown-body { font-size: 14px; padding: 16px; border: 1px solid #d1d9e0; border-radius: 6px }';
const folder = mkdtempSync(join(tmpdir(), 'plansift-picture-'));
const page = join(folder, 'comment.html');
writeFileSync(
  page,
  `<!doctype html><meta charset="utf-8"><style>${css}${frame}</style><div class="markdown-body">${html}</div>`,
);

const quiet = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const view = [
  `--window-size=860,${height}`,
  '--force-device-scale-factor=1.5',
  '--hide-scrollbars',
  `--screenshot=${resolve(picture)}`,
];
const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
execFileSync(
  'chromium',
  ['--headless', ...quiet, ...asRoot, `--user-data-dir=${join(folder, 'profile')}`, ...view, page],
  { stdio: 'ignore' },
);
rmSync(folder, { recursive: true });
