// Reads and prints `league.yaml`. Every YAML value is read as text, so that a player may be called No or 300. The rule
// book says which values are numbers, and checks them.

import * as v from 'valibot';
import { Document, isAlias, isCollection, isMap, isScalar, isSeq, type ParsedNode, parseDocument, visit } from 'yaml';
import { decodeText, isBinary } from '../../input/decode.ts';
import { KiB, LIMITS } from '../../limits.ts';
import type { Rejection } from '../../schemas.ts';
import { readDate } from '../../sheet/occasion/dates.ts';
import { Fault, TextFault } from '../../text/fault.ts';
import { printable, quote } from '../../text/format.ts';
import { readName } from '../../text/names.ts';
import { Findings, rejectFile } from '../../text/problems.ts';
import { foldPlayer, foldTeam } from '../roster/roster.ts';
import { type DateFormat, keepIso } from '../rules/night-names.ts';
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

const BOOLEANS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

/** Keys and choices match whatever their case and spacing. */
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
  if (isEmpty(contents)) {
    return rejectFile('bad-rules', 'The rules are empty. Write a key, such as title: Tuesday Mixed.');
  }
  const written = reader.read(contents, ruleBook, []) as object;
  const checked = checkRuleBook({ title: league, ...written });
  if (!Array.isArray(checked)) return reader.findings.failed ? reader.findings.rejection() : checked;
  for (const { path, message } of checked) {
    if (message !== TOO_LARGE_AS_JSON) reader.refuseValue(path, message);
  }
  // The size is the one mistake that has no place in the file.
  return reader.findings.failed ? reader.findings.rejection() : rejectFile('too-large', TOO_LARGE_AS_JSON);
}

export function checkRuleBook(written: object, formatDate: DateFormat = keepIso): Rules | RulesMistake[] {
  const { success, output, issues = [] } = v.safeParse(ruleBook, written);
  if (!success) return issues.map(({ path = [], message }) => ({ path: path.map(({ key }) => key), message }));
  const contradictions = findContradictions(output, formatDate).map(([path, message]) => ({ path, message }));
  if (contradictions.length > 0) return contradictions;
  // The rules are stored, and given back by the API, as JSON. That can be several times the size of the file.
  const json = JSON.stringify(output);
  if (new TextEncoder().encode(json).length > LIMITS.rulesBytes) return [{ path: [], message: TOO_LARGE_AS_JSON }];
  return JSON.parse(json);
}

/** Turns YAML into plain values, and remembers where each one starts. */
class RulesReader {
  readonly findings = new Findings();
  /** Each value's offset in the text, by its path. */
  readonly #starts = new Map<string, number>();
  readonly #refused = new Set<number>();
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  read(node: Node, shape: Shape, path: unknown[]): unknown {
    if (shape.wrapped) return this.read(node, shape.wrapped, path);
    this.#starts.set(path.join('\n'), node?.range[0] ?? 0);
    // An alias is never followed, so a small file cannot expand.
    if (isAlias(node)) return this.refuse(node, 'A * reference is not read. Write the value out.');
    if (shape.entries || shape.value) return this.#readMap(node, shape, path);
    if (shape.item) return this.#readList(node, shape.item, path);
    if (shape.type === 'union' && isSeq(node)) {
      const list = (shape.options as Shape[]).find((option) => option.item);
      if (list) return this.read(node, list, path);
    }

    const text = isScalar(node) ? node.source : '';
    if (shape.type === 'number' || shape.type === 'union') return readNumberOrWord(text, path.at(-1));
    if (shape.type === 'boolean') return BOOLEANS.get(text.toLowerCase()) ?? text;
    if (shape.type === 'picklist') {
      return (shape.options as string[]).find((option) => simplifyKey(option) === simplifyKey(text)) ?? text;
    }
    return text.trim() ? text : this.refuse(node, 'This needs a name. Write one, or remove the key.');
  }

  /** Lists an error at the value with this path or, if that value is missing, at its parent. */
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
    if (this.findings.full) {
      this.findings.error({ number: 1, text: '' }, new TextFault(0, 'bad-rules', message));
      return;
    }
    const linesBefore = this.#text.slice(0, offset).split('\n');
    const column = linesBefore.at(-1)?.length ?? 0;
    const [text = ''] = this.#text.slice(offset - column).split('\n', 1);
    this.findings.error({ number: linesBefore.length, text }, new TextFault(column, 'bad-rules', message));
  }

  /** A single value counts as a list of one. */
  #readList(node: Node, item: Shape, path: unknown[]): unknown[] | undefined {
    if (isEmpty(node)) return [];
    if (isScalar(node) && node.type === 'PLAIN' && node.source.includes(',')) {
      return this.refuse(node, 'Put several in brackets, as in [Annie, Ann L], or one in double quotes.');
    }
    const items = isSeq(node) ? node.items : [node];
    return items.map((each, at) => this.read(each, item, [...path, at]));
  }

  /** Reads an object, whose keys the rule book knows, or a record, whose keys are names or dates. */
  #readMap(node: Node, { entries = {}, value: recordShape }: Shape, path: unknown[]): object | undefined {
    if (isEmpty(node)) return {};
    if (!isMap(node)) {
      const remedy = 'Write each as name: value, with a space after the colon.';
      return this.refuse(node, `This needs names with values. ${remedy}`);
    }
    const foldListed = path[0] === 'teams' ? foldTeam : foldPlayer;
    const simplify = recordShape ? foldListed : simplifyKey;
    const known = Object.keys(entries);
    const seen = new Set<string>();
    const pairs: [string, unknown][] = [];

    for (const { key: keyNode, value } of node.items) {
      const written = this.#readKey(keyNode, path);
      if (written === undefined) continue;
      const simplified = simplify(written);
      if (seen.has(simplified)) this.refuse(keyNode, `${quote(written)} is here twice. Remove one.`);
      seen.add(simplified);

      if (recordShape) {
        pairs.push([written, this.read(value, recordShape, [...path, written])]);
        continue;
      }
      const key = known.find((each) => simplifyKey(each) === simplified);
      const shape = entries[key ?? ''];
      if (!key || !shape) {
        this.refuse(keyNode, `${quote(written)} is not known here. Use ${known.join(', ')}.`);
        continue;
      }
      if (!value) this.refuse(keyNode, `${quote(written)} has no value. Write one after a colon.`);
      // The key stands in for a missing value, so that the rule book's error lands on a place already refused.
      pairs.push([key, this.read(value ?? keyNode, shape, [...path, key])]);
    }
    return Object.fromEntries(pairs);
  }

  #readKey(node: Node, path: unknown[]): string | undefined {
    const text = this.read(node, { type: 'string' }, [...path, '']);
    if (typeof text !== 'string') return undefined;
    const key = path[0] === 'schedule' ? readDate(text) : readName(text);
    return key instanceof Fault ? this.refuse(node, key.message) : key;
  }
}

function isEmpty(node: Node): boolean {
  return !node || (isScalar(node) && node.source === '');
}

/** Text that is no number is passed on in lower case, for the rule book to accept as a word or to refuse. */
function readNumberOrWord(text: string, key: unknown): number | string {
  const figure = text.replace(/ ?%$/, key === 'percent' ? '' : '%');
  return /^[-+]?(\d+|\d*\.\d+)$/.test(figure) ? Number(figure) : figure.toLowerCase();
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
