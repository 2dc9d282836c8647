// Reads `league.yaml`. Every value is taken as text first, so a player may be called No or 300.
import { isAlias, isMap, isScalar, isSeq, type ParsedNode, parseDocument } from 'yaml';
import { GAMES } from '../games/list.ts';
import { decodeText, isBinary } from '../input/decode.ts';
import { KiB, LIMITS } from '../limits.ts';
import type { ListedPlayer, Rejection, Rules } from '../schemas.ts';
import { formatNumber, printable, quote } from '../text/format.ts';
import { foldName, readName } from '../text/names.ts';
import { Fault, Findings, rejectFile, TextFault } from '../text/problems.ts';
import { HANDICAP, makeDefaultRules } from './rules.ts';

type Value = ParsedNode | null;

/** One file holds for all of a league's games. */
const MOST_PINS = Math.max(...GAMES.map((game) => (game.kind === 'team' ? game.range[1] : 0)));
const MOST_POINTS = 1000;
const MOST_GAMES = 1000;

export function readRulesFile(bytes: Uint8Array, league: string): Rules | Rejection {
  if (bytes.length > LIMITS.rulesBytes) {
    const limit = `${LIMITS.rulesBytes / KiB} KiB`;
    return rejectFile('too-large', `The rules are past the limit of ${limit}. List only the players who need it.`);
  }
  const text = decodeText(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Zs}/gu, ' ');
  if (isBinary(text)) return rejectFile('not-text', 'The rules are not plain text. Save them as UTF-8 text.');
  const reader = new RulesReader(text, makeDefaultRules(league));
  const { contents, errors } = parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  // Later errors mostly follow from the first.
  const [error] = errors;
  if (error) {
    const remedy = 'Indent with spaces, and put a name that holds a colon or a comma in double quotes.';
    reader.refuse(error.pos[0], `This is not valid YAML (${printable(error.message.slice(0, 100))}). ${remedy}`);
  } else reader.readTop(contents);
  return reader.findings.failed ? reader.findings.rejection() : reader.rules;
}

class RulesReader {
  readonly findings = new Findings();
  readonly rules: Rules;
  readonly #text: string;
  /** For each folded alias, the folded teams of those who have it. */
  readonly #aliasTeams = new Map<string, (string | undefined)[]>();

  constructor(text: string, defaults: Rules) {
    this.#text = text;
    this.rules = defaults;
  }

  readTop(top: Value): void {
    const { rules } = this;
    const whole = (most: number) => (value: Value) => this.#readNumber(value, most, 1);
    const points = (value: Value): number => this.#readNumber(value, MOST_POINTS, 0.5);
    this.#readKeys(top, rules, {
      title: (value) => this.#readName(value),
      handicap: (value) =>
        this.#readKeys(value, rules.handicap, { base: whole(HANDICAP.mostBase), percent: whole(HANDICAP.mostPercent) }),
      points: (value) => this.#readKeys(value, rules.points, { game: points, total: points }),
      blind: whole(MOST_PINS),
      vacancy: whole(MOST_PINS),
      enteringGames: whole(MOST_GAMES),
      players: (value) =>
        Object.fromEntries(this.#readPairs(value, foldName).map(([name, , each]) => [name, this.#readPlayer(each)])),
    });
  }

  refuse(offset: number, message: string): void {
    const start = this.#text.lastIndexOf('\n', offset - 1) + 1;
    const [text = ''] = this.#text.slice(start).split('\n', 1);
    const number = this.findings.full ? 0 : this.#text.slice(0, start).split('\n').length;
    this.findings.error({ number, text }, new TextFault(Math.max(0, offset - start), 'bad-rules', message));
  }

  #readPlayer(value: Value): ListedPlayer {
    const player = this.#readKeys<ListedPlayer>(
      value,
      {},
      {
        team: (team) => this.#readName(team),
        average: (average) => this.#readNumber(average, MOST_PINS, 1),
        aliases: (aliases) => this.#readAliases(aliases),
      },
    );
    const team = player.team && foldName(player.team);
    for (const alias of new Set(player.aliases?.map(foldName))) {
      const teams = this.#aliasTeams.get(alias) ?? [];
      if (teams.some((other) => !team || !other || other === team)) {
        this.#refuseAt(value, `An earlier player also has the alias ${quote(alias)}. Give each a different team.`);
      }
      this.#aliasTeams.set(alias, [...teams, team]);
    }
    return player;
  }

  #readAliases(value: Value): string[] {
    if (isSeq(value)) return value.items.map((item) => this.#readName(item));
    if (isScalar(value) && value.type === 'PLAIN' && value.source.includes(','))
      this.#refuseAt(value, 'Put several aliases in brackets, as in [Annie, Ann L], or one in double quotes.');
    return isEmpty(value) ? [] : [this.#readName(value)];
  }

  /** Sets each key that is written on `target`. */
  #readKeys<Target extends object>(
    value: Value,
    target: Target,
    readers: { [Key in keyof Target]-?: (value: Value) => Target[Key] },
  ): Target {
    const keys = Object.keys(readers) as (keyof Target & string)[];
    for (const [written, keyNode, each] of this.#readPairs(value, simplifyKey)) {
      const key = keys.find((known) => simplifyKey(known) === simplifyKey(written));
      if (key) target[key] = readers[key](each ?? keyNode);
      else this.#refuseAt(keyNode, `${quote(written)} is not known here. Use ${keys.join(', ')}.`);
    }
    return target;
  }

  #readPairs(value: Value, compareAs: (key: string) => string): [name: string, key: Value, value: Value][] {
    if (isEmpty(value)) return [];
    if (!isMap(value)) {
      this.#refuseAt(value, 'This needs names with values. Write each as name: value, with a space after the colon.');
      return [];
    }
    const seen = new Set<string>();
    return value.items.flatMap(({ key, value: each }) => {
      const name = this.#readName(key);
      if (seen.has(compareAs(name))) this.#refuseAt(key, `${quote(name)} is here twice. Remove one.`);
      if (name) seen.add(compareAs(name));
      return name ? [[name, key, each]] : [];
    });
  }

  #readName(value: Value): string {
    const name = isScalar(value) && value.source.trim() !== '' ? readName(value.source) : undefined;
    if (typeof name === 'string') return name;
    this.#refuseAt(value, name instanceof Fault ? name.message : 'This needs a name. Write one, or remove the key.');
    return '';
  }

  #readNumber(value: Value, most: number, step: number): number {
    const number = Number(isScalar(value) ? /^(\d*\.?\d+) ?%?$/.exec(value.source)?.[1] : undefined);
    if (number <= most && number % step === 0) return number;
    this.#refuseAt(value, `Write a whole ${step < 1 ? 'or half ' : ''}number from 0 to ${formatNumber(most)}.`);
    return 0;
  }

  /** A YAML alias is never followed, so a small file cannot expand. */
  #refuseAt(value: Value, message: string): void {
    this.refuse(value?.range[0] ?? 0, isAlias(value) ? 'A * reference is not read. Write the value out.' : message);
  }
}

function isEmpty(value: Value): boolean {
  return value === null || (isScalar(value) && value.source === '');
}

function simplifyKey(key: string): string {
  return key.toLowerCase().replace(/[ _-]/g, '');
}
