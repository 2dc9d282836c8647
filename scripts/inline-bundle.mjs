// Makes `import text from './main.ts?bundle'` give that script or stylesheet, with all it imports, as text for a browser.
import { resolve } from 'node:path';
import { build } from 'esbuild';

const name = 'inline-bundle';
const SUFFIX = /\?bundle$/;
/** docs/page.md names these too. */
const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome117', 'edge117', 'firefox121'];

/** A browser's script never reaches core's `import()` calls. Following them would keep unused code in its bundle. */
const skipDynamicImports = {
  name,
  setup({ onResolve }) {
    onResolve({ filter: /^/ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined));
  },
};

export function bundleForBrowser(path) {
  return build({
    entryPoints: [path],
    plugins: [skipDynamicImports],
    bundle: true,
    minify: true,
    format: 'esm',
    target: OLDEST_BROWSERS,
    metafile: true,
    write: false,
  });
}

async function load(path) {
  const { outputFiles } = await bundleForBrowser(path.replace(SUFFIX, ''));
  return `export default ${JSON.stringify(outputFiles[0].text)};`;
}

export const inlineBundle = {
  vite: {
    name,
    enforce: 'pre',
    // The id ends in .bundle, since vite would process one that ends in .css as a stylesheet.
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
