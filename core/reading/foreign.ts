type Signature = [start: RegExp, what: string];

/** Formats that are text at the start, and would otherwise get a hundred errors about rounds. */
const MARKUP: Signature[] = [
  [/^%PDF-/, 'a PDF'],
  [/^\{\\rtf/, 'rich text (RTF)'],
  [/^\s*<(!doctype html|html)\b/i, 'a web page (HTML)'],
  [/^\s*<(\?xml[^>]*>\s*<(?!game|board)|svg\b)/i, 'an XML document'],
  [/^\s*(\[\s*)?\{\s*"\w+"\s*:/, 'JSON, which only the API takes, under the content type application/json'],
];

const MAGIC: [start: string, what: string][] = [
  ['\xd0\xcf\x11\xe0', 'an old Excel (.xls) or Word (.doc) file, or a workbook with a password'],
  ['\x89PNG', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['GIF87a', 'a GIF image'],
  ['GIF89a', 'a GIF image'],
  ['II*\0', 'a TIFF image'],
  ['MM\0*', 'a TIFF image'],
  ['\x1f\x8b', 'a compressed (gzip) file'],
  ['\xff\xfe\0\0', 'text in UTF-32'],
  ['\0\0\xfe\xff', 'text in UTF-32'],
];

/** These signatures could begin a name, so they count only in a file that is plainly binary. */
const WEAK: Signature[] = [
  [/^BM/, 'a BMP image'],
  [/^RIFF.{4}WEBP/s, 'a WebP image'],
  [/^.{4}ftyp(hei|mif|avif)/s, 'a photo (HEIC or AVIF image)'],
];

/** Names a file that is not a text of games. `start` is its first bytes, one to a character. */
export function foreignFormat(start: string): string | undefined {
  const first = (signatures: Signature[]): string | undefined =>
    signatures.find(([pattern]) => pattern.test(start))?.[1];
  // A stray control character or a terminal's colour codes are reported on their line instead.
  const controls = [...start].filter((byte) => byte < ' ' && !'\t\n\v\f\r\x1b'.includes(byte)).length;
  const isBinary = controls > Math.max(2, start.length / 20);
  return (
    MAGIC.find(([magic]) => start.startsWith(magic))?.[1] ??
    first(MARKUP) ??
    (isBinary ? (first(WEAK) ?? 'a binary file') : undefined)
  );
}
