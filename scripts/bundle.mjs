import { build } from 'esbuild';
import { inlineBundle } from './inline-bundle.mjs';

/** Bundles for Node as the Lambdas are bundled. What is imported with `import()` loads only when needed. */
export function bundle(options) {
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
    plugins: [inlineBundle.esbuild],
    alias: { 'string-width': './scripts/lazy-string-width.cjs' },
    // As literals, string-width's patterns would be compiled as soon as the bundle is parsed.
    supported: { 'regexp-set-notation': false },
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
}
