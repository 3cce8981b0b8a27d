import { basename } from 'node:path';
import { build } from 'esbuild';
import { COMPILED, ROOT } from './compiled-rules.mjs';

const compiledModules = {
  name: 'compiled',
  setup(bundler) {
    bundler.onResolve({ filter: /^compiled:/ }, ({ path }) => ({ path, namespace: 'compiled' }));
    bundler.onLoad({ filter: /./, namespace: 'compiled' }, ({ path }) => ({ contents: COMPILED[path]() }));
  },
};

/** Importing a .wasm file copies it beside the chunks, and gives its absolute path. */
const wasmPaths = {
  name: 'wasm-paths',
  setup(bundler) {
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path, suffix }) => {
      if (suffix === '?copy') return undefined;
      const contents = `import { fileURLToPath } from 'node:url';
        import file from ${JSON.stringify(`./${basename(path)}?copy`)};
        export default fileURLToPath(new URL(file, import.meta.url));`;
      return { contents, loader: 'js' };
    });
  },
};

/** Importing one of Node's modules loads all of its optional parts. Requiring it does not. */
const requiredBuiltIns = {
  name: 'required-built-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:(fs|util|v8)$/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'built-in' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'built-in' }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

export function bundle(entryPoints, outdir, plugins = []) {
  return build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    // The CLI then loads the GitHub client, the config schema and the HCL parser only when it needs them.
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    assetNames: '[name]',
    format: 'esm',
    platform: 'node',
    target: 'node20',
    outExtension: { '.js': '.mjs' },
    loader: { '.wasm': 'file' },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
    // Node then has a third less to read before the CLI can start.
    minify: true,
    lineLimit: 500,
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
    plugins: [compiledModules, wasmPaths, requiredBuiltIns, ...plugins],
  });
}
