// Says what a stranger is shown in place of a hidden player's name.
import { getOrAdd } from '../../text/maps.ts';
import { foldPlayer, Roster } from '../roster/roster.ts';
import type { Rules } from '../rules/rule-book.ts';
import type { HiddenPlayer } from './privacy.ts';

/** What is left of a hidden name in a file's name, or in a sentence. */
export const HIDDEN_WORDS = '(hidden)';

/** A shorter word of a name, such as an initial, gives nothing away alone. */
const SHORTEST_WORD = 3;
/** A word this long is hidden even inside another, as in jzoffany.csv. */
const SHORTEST_INNER_WORD = 5;
const GAP = '[^\\p{L}\\p{N}]*';

export class Pseudonyms {
  readonly #roster: Roster;
  /** By each hidden player's folded name. */
  readonly #pseudonyms = new Map<string, string>();
  /** Every name that may mean a hidden player, folded, and the pseudonyms themselves. */
  readonly #taken = new Set<string>();
  readonly #wholeNames: { pattern: RegExp; pseudonym: string }[] = [];
  readonly #words: RegExp;
  readonly #shownPlayers = new Map<string, string>();
  readonly #shownTeams = new Map<string, string>();

  /** Players are numbered in the order of `hidden`. A name that several share hides them all. */
  constructor(rules: Rules, hidden: readonly HiddenPlayer[]) {
    this.#roster = new Roster(rules, { players: [], teams: [] });
    const asked = [...hidden.map(({ name }) => name), ...hidden.flatMap(({ otherNames }) => otherNames)];
    const spellings = asked.flatMap((name) => this.#hide(name));
    this.#words = makeWordsPattern(spellings);
    // The longest goes first, so that an alias such as Jane does not leave the rest of Jane Doe behind.
    this.#wholeNames.sort((a, b) => b.pattern.source.length - a.pattern.source.length);
  }

  /** Gives every spelling of the players whom the name means. */
  #hide(name: string): string[] {
    const named = this.#roster.findPlayer(name, null);
    const players = named.listed ? [named] : [...this.#roster.listOwners(name), named];
    return players.flatMap((player) => {
      const pseudonym = getOrAdd(
        this.#pseudonyms,
        foldPlayer(player.name),
        () => `Player ${this.#pseudonyms.size + 1}`,
      );
      const spellings = [player.name, ...(player.listed?.aliases ?? [])];
      for (const spelling of [...spellings, pseudonym]) this.#taken.add(foldPlayer(spelling));
      const wholeNames = spellings.flatMap(listWholeNames);
      if (wholeNames.length > 0) this.#wholeNames.push({ pattern: matchAny(wholeNames), pseudonym });
      return spellings;
    });
  }

  /** Whether a stranger must not be shown this alias, or would take it for a hidden player's. */
  isTaken(alias: string): boolean {
    return this.#taken.has(foldPlayer(alias));
  }

  isPseudonym(name: string): boolean {
    return [...this.#pseudonyms.values()].includes(name.split(' (')[0] ?? '');
  }

  /** The name that is shown for a line of a sheet. Different players stay different, so every figure stays the same. */
  player(written: string, team: string | null = null): string {
    return getOrAdd(this.#shownPlayers, `${written}\n${team}`, () => this.#namePlayer(written, team));
  }

  #namePlayer(written: string, teamName: string | null): string {
    const { player, team } = this.#roster.identify({ name: written, team: teamName });
    const find = (name: string): string | undefined => this.#pseudonyms.get(foldPlayer(name));
    // Namesakes are told apart by their teams, as in Mike (Herons).
    const own = find(player.name) ?? (team && find(`${player.name} (${team.name})`));
    if (own) return own;
    const [main = '', ...inBrackets] = player.name.split(' (');
    const ofMain = find(main);
    if (ofMain) return [ofMain, ...inBrackets].join(' (');
    const isCalledAsOne = [...this.#pseudonyms.values()].some((each) => foldPlayer(each) === foldPlayer(player.name));
    if (isCalledAsOne) return `${player.name} (real name)`;
    return this.isTaken(written) ? player.name : written;
  }

  /** A team may be named after its player, as in a singles league. */
  team<Name extends string | null | undefined>(name: Name): Name {
    if (!name) return name;
    const hide = (): string =>
      this.#wholeNames.reduce((text, { pattern, pseudonym }) => text.replace(pattern, pseudonym), name as string);
    return getOrAdd(this.#shownTeams, name, hide) as Name;
  }

  /** Whether any hidden player's whole name is in the text. */
  isNamedIn(text: string): boolean {
    return this.#wholeNames.some(({ pattern }) => text.search(pattern) >= 0);
  }

  /** For a file's name or a remark, where even a part of a name would give it away. */
  text(text: string): string {
    return text.replace(this.#words, HIDDEN_WORDS);
  }
}

/** A name as it is written, and as a file's name may have it, without accents. Each is a list of words. */
function listWordings(name: string): string[][] {
  const [main = ''] = name.split(' (');
  const forms = [main, foldPlayer(main), main.normalize('NFD').replace(/\p{M}/gu, '')];
  return forms.map((form) => form.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((words) => words.length > 0);
}

const asWholeWord = (pattern: string): string => `(?<!\\p{L})${pattern}(?!\\p{L})`;
const matchAny = (patterns: string[]): RegExp => new RegExp([...new Set(patterns)].join('|'), 'giu');

/** Patterns for the name in both its orders, with anything between its words. */
function listWholeNames(name: string): string[] {
  const orders = listWordings(name).flatMap((words) => [words, [...words.slice(-1), ...words.slice(0, -1)]]);
  return orders.map((words) => asWholeWord(words.join(GAP))).sort((a, b) => b.length - a.length);
}

function makeWordsPattern(names: string[]): RegExp {
  const words = names.flatMap(listWordings).flat();
  const telling = words.filter((word) => word.length >= SHORTEST_WORD && /\p{L}/u.test(word));
  const patterns = telling.map((word) => (word.length >= SHORTEST_INNER_WORD ? word : asWholeWord(word)));
  // The last pattern matches nothing. Without it, a name with no letters would leave one that matches everywhere.
  return matchAny([...names.flatMap(listWholeNames), ...patterns, '(?!)']);
}
