// Makes `import text from './main.ts?bundle'` give that script or stylesheet, with all it imports, as text for a browser.
import { resolve } from 'node:path';
import { build } from 'esbuild';

const SUFFIX = /\?bundle$/;

/** The script loads nothing later. Following core's `import()` calls would keep esbuild from dropping what they share. */
const skipLater = ({ onResolve }) =>
  onResolve({ filter: /^/ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined));

async function load(path) {
  const entryPoints = [path.replace(SUFFIX, '')];
  const options = { bundle: true, minify: true, format: 'esm', target: 'es2022', write: false };
  const [{ text }] = (await build({ entryPoints, plugins: [{ name, setup: skipLater }], ...options })).outputFiles;
  return `export default ${JSON.stringify(text)};`;
}

const name = 'inline-bundle';

export const inlineBundle = {
  vite: {
    name,
    enforce: 'pre',
    // The ending keeps vite from taking a stylesheet's text for a stylesheet.
    resolveId: (id, importer) =>
      SUFFIX.test(id) ? `\0${resolve(importer, '..', id.replace(SUFFIX, ''))}.bundle` : undefined,
    load: (id) => (/^\0.*\.bundle$/.test(id) ? load(id.slice(1, -'.bundle'.length)) : undefined),
  },
  esbuild: {
    name,
    setup({ onResolve, onLoad }) {
      onResolve({ filter: SUFFIX }, ({ resolveDir, path }) => ({ path: resolve(resolveDir, path), namespace: name }));
      onLoad({ filter: SUFFIX, namespace: name }, async ({ path }) => ({ contents: await load(path) }));
    },
  },
};
