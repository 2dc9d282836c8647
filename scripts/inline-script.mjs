// Makes `import text from './main.ts?script'` give that module, with all it imports, as one script for a browser.
import { resolve } from 'node:path';
import { build } from 'esbuild';

const SUFFIX = /\?script$/;

/** The script loads nothing later. Following core's `import()` calls would keep esbuild from dropping what they share. */
const skipLater = ({ onResolve }) =>
  onResolve({ filter: /^/ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined));

async function load(path) {
  const entryPoints = [path.replace(SUFFIX, '')];
  const options = { bundle: true, minify: true, format: 'esm', target: 'es2022', write: false };
  const [{ text }] = (await build({ entryPoints, plugins: [{ name, setup: skipLater }], ...options })).outputFiles;
  // Either would change where a browser takes the <script> element to end.
  if (/<\/script|<!--/i.test(text))
    throw new Error(`${path} cannot be put in a page. Remove its "</script" or "<!--".`);
  return `export default ${JSON.stringify(text)};`;
}

const name = 'inline-script';

export const inlineScript = {
  vite: { name, enforce: 'pre', load: (id) => (SUFFIX.test(id) ? load(id) : undefined) },
  esbuild: {
    name,
    setup({ onResolve, onLoad }) {
      onResolve({ filter: SUFFIX }, ({ resolveDir, path }) => ({ path: resolve(resolveDir, path), namespace: name }));
      onLoad({ filter: SUFFIX, namespace: name }, async ({ path }) => ({ contents: await load(path) }));
    },
  },
};
