// Reads and prints `league.yaml`. YAML gives every value as text, so a player may be called No or 300. The rule book says which
// are numbers, and does the checking.
import * as v from 'valibot';
import { Document, isAlias, isCollection, isMap, isScalar, isSeq, type ParsedNode, parseDocument, visit } from 'yaml';
import { decodeText, isBinary } from '../../input/decode.ts';
import { KiB, LIMITS } from '../../limits.ts';
import type { Rejection } from '../../schemas.ts';
import { readDate } from '../../sheet/occasion/dates.ts';
import { printable, quote } from '../../text/format.ts';
import { readName } from '../../text/names.ts';
import { Fault, Findings, rejectFile, TextFault } from '../../text/problems.ts';
import { foldPlayer, foldTeam } from '../roster/roster.ts';
import { type Rules, ruleBook } from '../rules/rule-book.ts';
import { findContradictions } from './contradictions.ts';

type Node = ParsedNode | null;

/** The parts of a schema that say how its value is written. */
interface Shape {
  type: string;
  wrapped?: Shape;
  entries?: Record<string, Shape>;
  value?: Shape;
  item?: Shape;
  /** A choice's words, or a union's shapes. */
  options?: string[] | Shape[];
}

/** `path` is the keys that lead to the value at fault. */
export type RulesMistake = { path: unknown[]; message: string };

const PAST_THE_LIMIT = `past the limit of ${LIMITS.rulesBytes / KiB} KiB. List only the players who need it.`;
const TOO_LARGE_AS_JSON = `Written out as JSON, the rules are ${PAST_THE_LIMIT}`;

const simplifyKey = (key: string): string => key.toLowerCase().replace(/[ _-]/g, '');

export function readRulesFile(bytes: Uint8Array, league: string): Rules | Rejection {
  if (bytes.length > LIMITS.rulesBytes) return rejectFile('too-large', `The rules are ${PAST_THE_LIMIT}`);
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
  // A file that was emptied by mistake must not rescore the season by the defaults.
  if (!contents || (isScalar(contents) && contents.source === ''))
    return rejectFile('bad-rules', 'The rules are empty. Write a key, such as title: Tuesday Mixed.');
  const written = reader.read(contents, ruleBook, []) as object;
  const checked = checkRuleBook({ title: league, ...written });
  const mistakes = Array.isArray(checked) ? checked : [];
  for (const { path, message } of mistakes) if (message !== TOO_LARGE_AS_JSON) reader.refuseValue(path, message);
  if (reader.findings.failed) return reader.findings.rejection();
  return Array.isArray(checked) ? rejectFile('too-large', TOO_LARGE_AS_JSON) : checked;
}

export function checkRuleBook(written: object): Rules | RulesMistake[] {
  const { success, output, issues = [] } = v.safeParse(ruleBook, written);
  if (!success) return issues.map(({ path = [], message }) => ({ path: path.map(({ key }) => key), message }));
  const contradictions = findContradictions(output).map(([path, message]) => ({ path, message }));
  if (contradictions.length > 0) return contradictions;
  // This is the form that is stored and that the API gives back. It can be several times the size of the file.
  const json = JSON.stringify(output);
  return new TextEncoder().encode(json).length > LIMITS.rulesBytes
    ? [{ path: [], message: TOO_LARGE_AS_JSON }]
    : JSON.parse(json);
}

/** Turns YAML into plain values, and remembers where each one starts. */
class RulesReader {
  readonly findings = new Findings();
  /** By the value's path. */
  readonly #starts = new Map<string, number>();
  readonly #refused = new Set<number>();
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  read(node: Node, shape: Shape, path: unknown[]): unknown {
    const { wrapped, entries, value, item, type } = shape;
    if (wrapped) return this.read(node, wrapped, path);
    this.#starts.set(path.join('\n'), node?.range[0] ?? 0);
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
    const list = isSeq(node) && type === 'union' && (shape.options as Shape[]).find((option) => option.item);
    if (list) return this.read(node, list, path);
    if (type === 'number' || type === 'union') {
      const figure = text?.replace(/ ?%$/, path.at(-1) === 'percent' ? '' : '%') ?? '';
      return /^[-+]?(\d+|\d*\.\d+)$/.test(figure) ? Number(figure) : figure.toLowerCase();
    }
    if (type === 'picklist')
      return (
        (shape.options as string[]).find((option) => simplifyKey(option) === simplifyKey(text ?? '')) ?? text ?? ''
      );
    return text?.trim() ? text : this.refuse(node, 'This needs a name. Write one, or remove the key.');
  }

  /** A value that is missing is blamed on what should hold it. */
  refuseValue(path: unknown[], message: string): void {
    const findStart = (keys: unknown[]): number | undefined => this.#starts.get(keys.join('\n'));
    this.refuse(findStart(path) ?? findStart(path.slice(0, -1)) ?? 0, message);
  }

  /** `place` is a node, or an offset in the text. Each place gets only its first error. */
  refuse(place: Node | number, message: string): undefined {
    const offset = typeof place === 'number' ? place : (place?.range[0] ?? 0);
    if (this.#refused.has(offset)) return;
    this.#refused.add(offset);
    // Errors that are only counted need no line, and finding one for each would be slow.
    const lines = this.findings.full ? [''] : this.#text.slice(0, offset).split('\n');
    const [number, start] = [lines.length, offset - (lines.at(-1)?.length ?? 0)];
    const [text = ''] = this.findings.full ? [] : this.#text.slice(start).split('\n', 1);
    this.findings.error({ number, text }, new TextFault(offset - start, 'bad-rules', message));
  }

  /** The keys of a record are names or dates. Any others are matched whatever their case and spacing. */
  #readPairs(pairs: { key: Node; value: Node }[], { entries = {}, value: ofRecord }: Shape, path: unknown[]): object {
    const foldListed = path[0] === 'teams' ? foldTeam : foldPlayer;
    const simplify = ofRecord ? foldListed : simplifyKey;
    const known = Object.keys(entries);
    const seen = new Set<string>();
    const read = pairs.flatMap(({ key: keyNode, value }) => {
      const text = this.read(keyNode, { type: 'string' }, [...path, '']);
      const written = typeof text === 'string' ? (path[0] === 'schedule' ? readDate : readName)(text) : undefined;
      if (written instanceof Fault) this.refuse(keyNode, written.message);
      if (typeof written !== 'string') return [];
      const key = ofRecord ? written : known.find((each) => simplify(each) === simplify(written));
      const shape = ofRecord ?? entries[key ?? ''];
      if (seen.has(simplify(written))) this.refuse(keyNode, `${quote(written)} is here twice. Remove one.`);
      seen.add(simplify(written));
      if (!key || !shape)
        return this.refuse(keyNode, `${quote(written)} is not known here. Use ${known.join(', ')}.`) ?? [];
      if (!value && !ofRecord) this.refuse(keyNode, `${quote(written)} has no value. Write one after a colon.`);
      return [[key, this.read(value ?? (ofRecord ? null : keyNode), shape, [...path, key])]];
    });
    return Object.fromEntries(read);
  }
}

/** YAML that reads back as these keys, with a line for each team, player, night and adjustment. */
export function printRulesFile(keys: Partial<Rules>): string {
  const document = new Document(keys, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      node.flow = path.filter(isCollection).length > 1 || node.items.length === 0;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
