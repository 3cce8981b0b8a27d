// Builds dist/: the three entry points, the library's types, and the licences of what is bundled.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { build } from 'esbuild';
import { bundle } from './bundle.mjs';
import { ROOT } from './compiled-rules.mjs';

const dist = join(ROOT, 'dist');

/** The public types come from two files, and are shipped as one. */
function declarations() {
  const folder = mkdtempSync(join(tmpdir(), 'plansift-types-'));
  const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', folder];
  execFileSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  const [report, index] = ['report/report.d.ts', 'index.d.ts'].map((file) => readFileSync(join(folder, file), 'utf8'));
  rmSync(folder, { recursive: true });
  return report.replace(/^export /gm, '') + index.replace(/^import .*\n/gm, '').replace(/ from '.*report\.js'/, '');
}

function licences(inputs) {
  const folders = inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(ROOT, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} ships no licence text`);
    return `${name} ${version} (${license})\n\n${readFileSync(join(ROOT, folder, file), 'utf8')
      .replaceAll('\r\n', '\n')
      .trim()}\n`;
  });
}

/** The engine requires the YAML parser when it first meets YAML, so that goes in a chunk of its own. */
const yamlOnDemand = {
  name: 'yaml-on-demand',
  setup(bundler) {
    bundler.onResolve({ filter: /^yaml$/ }, ({ kind }) =>
      kind === 'require-call' ? { path: './yaml.cjs', external: true } : undefined,
    );
    const outfile = join(dist, 'chunks/yaml.cjs');
    bundler.onEnd(async () => {
      await build({ absWorkingDir: ROOT, entryPoints: ['yaml'], outfile, bundle: true, platform: 'node' });
    });
  },
};

/**
 * The bundler makes a chunk for each set of entry points that share code, and each file costs a millisecond to load.
 * When every part that is loaded on demand names the whole engine, the engine stays in one.
 */
const engineInOneChunk = {
  name: 'engine-in-one-chunk',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, kind, resolveDir }) =>
      kind === 'dynamic-import' && resolveDir.startsWith(join(ROOT, 'src'))
        ? { path: relative(ROOT, join(resolveDir, path)).replaceAll(sep, '/'), namespace: 'on-demand' }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'on-demand' }, ({ path }) => ({
      contents: `import './src/cli/report-command.js'; export * from './${path}';`,
      resolveDir: ROOT,
    }));
  },
};

rmSync(dist, { recursive: true, force: true });
const { metafile } = await bundle(['src/action.ts', 'src/cli.ts', 'src/index.ts'], dist, [
  yamlOnDemand,
  engineInOneChunk,
]);
chmodSync(join(dist, 'cli.mjs'), 0o755);
writeFileSync(join(dist, 'licenses.txt'), licences(Object.keys(metafile.inputs)).join(`\n${'-'.repeat(80)}\n\n`));
writeFileSync(join(dist, 'index.d.mts'), declarations());
