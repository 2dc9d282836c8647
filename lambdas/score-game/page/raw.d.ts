/** A file's text, as esbuild and vitest both give it. */
declare module '*?raw' {
  const text: string;
  export default text;
}
