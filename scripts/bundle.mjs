import { relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { inlineBundle } from './inline-bundle.mjs';

/**
 * Shortens a cold start. esbuild makes a file for each set of lazy parts that share some code, and Node is slow to open
 * each file. This plugin makes every lazy part import the entry point too. All the code that loads at the start is then
 * shared by the same set of parts, and so lands in few files.
 */
export function startFromFewFiles(entryPoint) {
  const name = 'few-files';
  const setup = ({ onResolve, onLoad }) => {
    onResolve({ filter: /^\..*\.tsx?$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { path: relative('.', resolve(resolveDir, path)), namespace: name } : undefined,
    );
    onLoad({ filter: /^/, namespace: name }, ({ path }) => ({
      contents: `import './${entryPoint}'; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: '.',
    }));
  };
  return { name, setup };
}

/** Bundles for Node as the Lambdas are bundled. What is imported with `import()` loads only when needed. */
export function bundle({ plugins = [], ...options }) {
  return build({
    bundle: true,
    splitting: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    // The SDK's ES modules shake down to two thirds of its CommonJS build.
    mainFields: ['module', 'main'],
    // Lets the CommonJS libraries inside reach Node's own modules.
    banner: { js: "import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);" },
    plugins: [inlineBundle.esbuild, ...plugins],
    alias: { 'string-width': './scripts/lazy-string-width.cjs' },
    // As literals, string-width's patterns would be compiled as soon as the bundle is parsed.
    supported: { 'regexp-set-notation': false },
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
}
