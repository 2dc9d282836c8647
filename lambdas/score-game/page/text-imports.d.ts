/** A script or a stylesheet with all that it imports, minified, as text. See scripts/inline-bundle.mjs. */
declare module '*?bundle' {
  const text: string;
  export default text;
}
