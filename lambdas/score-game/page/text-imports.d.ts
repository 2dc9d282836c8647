/** A file's text, as esbuild and vitest both give it. */
declare module '*?raw' {
  const text: string;
  export default text;
}

/** A module with all that it imports, as one minified script. See scripts/inline-script.mjs. */
declare module '*?script' {
  export { default } from '*?raw';
}
