// S3's ways of writing things down: XML, errors, form-encoded keys and aws-chunked bodies.

type ReplyHeaders = Record<string, string | number>;
export type Reply = { status?: number; headers?: ReplyHeaders; xml?: string; stream?: NodeJS.ReadableStream };

export class S3Error extends Error {
  readonly reply: Reply;

  constructor(status: number, Code: string, Message: string, headers?: ReplyHeaders) {
    super(Message);
    this.reply = { status, headers, xml: element('Error', { Code, Message }) };
  }
}

type Content = string | number | boolean | undefined | Content[] | { [name: string]: Content };

/** A list repeats its element, and `undefined` leaves it out. */
export function element(name: string, content: Content): string {
  if (content === undefined) return '';
  if (Array.isArray(content)) return content.map((each) => element(name, each)).join('');
  if (typeof content === 'object') {
    const children = Object.entries(content).map(([child, value]) => element(child, value));
    return `<${name}>${children.join('')}</${name}>`;
  }
  const escaped = String(content).replace(/[&<>\p{Cc}]/gu, (found) => `&#${found.charCodeAt(0)};`);
  return `<${name}>${escaped}</${name}>`;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The text of every element of this name. */
export function findTexts(xml: Buffer, name: string): string[] {
  const elements = xml.toString().matchAll(new RegExp(`<${name}>([^<]*)</${name}>`, 'g'));
  return Array.from(elements, ([, text = '']) => decodeEntities(text));
}

function decodeEntities(text: string): string {
  return text.replace(/&(#?)(\w+);/g, (whole, isNumeric, code) => {
    // A leading 0 makes `x41` hexadecimal, and leaves `65` decimal.
    if (isNumeric) return String.fromCodePoint(Number(`0${code}`));
    return ENTITIES[code] ?? whole;
  });
}

/** Encodes a key as S3 does in events, and in listings that ask for it. */
export function formEncoded(key: string): string {
  return encodeURIComponent(key).replaceAll('%20', '+').replaceAll('%2F', '/');
}

/** SDKs stream a body as `SIZE[;signature]`, CRLF, the bytes and CRLF, ending with size 0 and trailers. */
export function unchunked(body: Buffer): Buffer {
  const chunks: Buffer[] = [];
  for (let at = 0; ; ) {
    const start = body.indexOf('\r\n', at) + 2;
    const size = Number.parseInt(body.toString('latin1', at, start), 16);
    if (size === 0) return Buffer.concat(chunks);
    if (!(size > 0 && start + size <= body.length))
      throw new S3Error(400, 'IncompleteBody', 'The chunked body is cut short.');
    chunks.push(body.subarray(start, start + size));
    at = start + size + 2;
  }
}
