// Reads `league.yaml`. YAML gives every value as text, so a player may be called No or 300. The rule book says which
// are numbers, and does the checking.
import * as v from 'valibot';
import { isAlias, isMap, isScalar, isSeq, type ParsedNode, parseDocument } from 'yaml';
import { decodeText, isBinary } from '../input/decode.ts';
import { KiB, LIMITS } from '../limits.ts';
import type { Rejection } from '../schemas.ts';
import { printable, quote } from '../text/format.ts';
import { foldName, readName } from '../text/names.ts';
import { Fault, Findings, rejectFile, TextFault } from '../text/problems.ts';
import { type Rules, ruleBook } from './rules.ts';

type Node = ParsedNode | null;

/** The parts of a schema that say how its value is written. */
interface Shape {
  type: string;
  wrapped?: Shape;
  entries?: Record<string, Shape>;
  value?: Shape;
  item?: Shape;
  options?: string[];
}

const simplifyKey = (key: string): string => key.toLowerCase().replace(/[ _-]/g, '');

export function readRulesFile(bytes: Uint8Array, league: string): Rules | Rejection {
  if (bytes.length > LIMITS.rulesBytes) {
    const limit = `${LIMITS.rulesBytes / KiB} KiB`;
    return rejectFile('too-large', `The rules are past the limit of ${limit}. List only the players who need it.`);
  }
  const decoded = decodeText(bytes);
  const text = decoded.replace(/\r\n?/g, '\n').replace(/\p{Zs}/gu, ' ');
  if (isBinary(text)) return rejectFile('not-text', 'The rules are not plain text. Save them as UTF-8 text.');
  const reader = new RulesReader(text);
  const { contents, errors } = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  // Later errors mostly follow from the first.
  if (errors[0]) {
    const remedy = 'Indent with spaces, and put a name that holds a colon or a comma in double quotes.';
    const reason = printable(errors[0].message.slice(0, 100));
    reader.refuse(errors[0].pos[0], `This is not valid YAML (${reason}). ${remedy}`);
    return reader.findings.rejection();
  }
  const written = reader.read(contents, ruleBook, []) as object;
  const { success, output, issues = [] } = v.safeParse(ruleBook, { title: league, ...written });
  for (const { path = [], message } of issues)
    reader.refuse(reader.starts.get(path.map(({ key }) => key).join('\n')) ?? 0, message);
  return success && !reader.findings.failed ? output : reader.findings.rejection();
}

/** Turns YAML into plain values, and remembers where each one starts. */
class RulesReader {
  readonly findings = new Findings();
  /** By the value's path. */
  readonly starts = new Map<string, number>();
  readonly #refused = new Set<number>();
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  read(node: Node, shape: Shape, path: unknown[]): unknown {
    const { wrapped, entries, value, item, type } = shape;
    if (wrapped) return this.read(node, wrapped, path);
    this.starts.set(path.join('\n'), node?.range[0] ?? 0);
    // An alias is never followed, so a small file cannot expand.
    if (isAlias(node)) return this.refuse(node, 'A * reference is not read. Write the value out.');
    const text = isScalar(node) ? node.source : node ? undefined : '';
    if (entries || value) {
      if (text === '') return {};
      if (isMap(node)) return this.#readPairs(node.items, shape, path);
      const remedy = 'Write each as name: value, with a space after the colon.';
      return this.refuse(node, `This needs names with values. ${remedy}`);
    }
    if (item) {
      if (isScalar(node) && node.type === 'PLAIN' && text?.includes(','))
        return this.refuse(node, 'Put several in brackets, as in [Annie, Ann L], or one in double quotes.');
      const items = isSeq(node) ? node.items : text === '' ? [] : [node];
      return items.map((each, at) => this.read(each, item, [...path, at]));
    }
    if (type === 'union') return /^\d+$/.test(text ?? '') ? Number(text) : text?.toLowerCase().replace(' %', '%');
    if (type === 'number') return Number(/^([-+]?\d*\.?\d+) ?%?$/.exec(text ?? '')?.[1]);
    if (type === 'picklist')
      return shape.options?.find((option) => simplifyKey(option) === simplifyKey(text ?? '')) ?? text ?? '';
    return text?.trim() ? text : this.refuse(node, 'This needs a name. Write one, or remove the key.');
  }

  /** `place` is a node, or an offset in the text. Each place gets only its first error. */
  refuse(place: Node | number, message: string): undefined {
    const offset = typeof place === 'number' ? place : (place?.range[0] ?? 0);
    if (this.#refused.has(offset)) return;
    this.#refused.add(offset);
    const start = this.#text.lastIndexOf('\n', offset - 1) + 1;
    const [text = ''] = this.#text.slice(start).split('\n', 1);
    const number = this.findings.full ? 0 : this.#text.slice(0, start).split('\n').length;
    this.findings.error({ number, text }, new TextFault(Math.max(0, offset - start), 'bad-rules', message));
  }

  /** The keys of a record are names. Any others are matched whatever their case and spacing. */
  #readPairs(pairs: { key: Node; value: Node }[], { entries = {}, value: ofRecord }: Shape, path: unknown[]): object {
    const simplify = ofRecord ? foldName : simplifyKey;
    const known = Object.keys(entries);
    const seen = new Set<string>();
    const read = pairs.flatMap(({ key: keyNode, value }) => {
      const text = this.read(keyNode, { type: 'string' }, [...path, '']);
      const written = typeof text === 'string' ? readName(text) : undefined;
      if (written instanceof Fault) this.refuse(keyNode, written.message);
      if (typeof written !== 'string') return [];
      const key = ofRecord ? written : known.find((each) => simplify(each) === simplify(written));
      const shape = ofRecord ?? entries[key ?? ''];
      if (seen.has(simplify(written))) this.refuse(keyNode, `${quote(written)} is here twice. Remove one.`);
      seen.add(simplify(written));
      if (!key || !shape)
        return this.refuse(keyNode, `${quote(written)} is not known here. Use ${known.join(', ')}.`) ?? [];
      return [[key, this.read(value ?? (ofRecord ? null : keyNode), shape, [...path, key])]];
    });
    return Object.fromEntries(read);
  }
}
