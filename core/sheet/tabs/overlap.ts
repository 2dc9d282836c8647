// Finds the tabs that nothing tells apart. Their games would count twice, or merge into one night or team.
import { quote } from '../../text/format.ts';
import { getOrAdd } from '../../text/maps.ts';
import { foldName } from '../../text/names.ts';
import { type Findings, TextFault } from '../../text/problems.ts';
import type { Entry } from '../entry.ts';

/** `repeat` is the first of the `repeats`: rows whose player has the same game on an earlier tab. */
type Seen = { first: Entry; rows: number; hasNight: boolean; repeats: number; repeat?: [Entry, earlier: string] };

const REMEDY = 'Call each tab by its night, as in Week 2 or 2027-01-12, or hide one that should not count.';

export class Overlap {
  /** Whether two tabs have games on one night with no team. */
  lacksTeams = false;
  /** The same, but with a team. */
  sharesTeam = false;
  readonly teams = new Set<string | null>();
  readonly #tabs = new Map<string, Seen>();
  readonly #firstTabs = new Map<string, string>();
  #above: Entry | undefined;

  add(entry: Entry): void {
    const { sheet = '', line, dateCell, week, team, name, number, kind } = entry;
    // A row's first game stands for the rest.
    if (this.#above?.line === line && this.#above.sheet === sheet) return;
    this.#above = entry;
    const findFirst = (key: string): string => getOrAdd(this.#firstTabs, key, () => sheet);
    const seen = getOrAdd(this.#tabs, sheet, (): Seen => ({ first: entry, rows: 0, hasNight: false, repeats: 0 }));
    const side = `${dateCell ? Object.values(dateCell) : week}\n${team ?? ''}`;
    this.teams.add(team);
    if (findFirst(side) !== sheet) this[team === null ? 'lacksTeams' : 'sharesTeam'] = true;
    seen.hasNight ||= dateCell !== undefined || week !== undefined;
    if (kind === 'vacant') return;
    seen.rows++;
    const earlier = findFirst(`${side}\n${foldName(name)}\n${number}`);
    if (earlier === sheet) return;
    seen.repeats++;
    seen.repeat ??= [entry, earlier];
  }

  /** If the tabs `areTeams`, two may have a player of the same name, but not mostly the same players. */
  check(areTeams: boolean, findings: Findings): void {
    const refuse = ({ line, sheet }: Entry, problem: string): void => {
      const fault = new TextFault(0, 'ambiguous', `${problem} ${REMEDY}`);
      findings.errorOnce('tabs', { number: line, text: '', sheet }, fault);
    };
    const all = [...this.#tabs.values()];
    const hasNights = all.some(({ hasNight }) => hasNight);
    for (const { first, rows, hasNight, repeats, repeat } of all) {
      if (repeat && (!areTeams || repeats > rows / 2))
        refuse(repeat[0], `${quote(repeat[0].name)} has this game on the tab ${quote(repeat[1])} too.`);
      if (hasNights && !hasNight) refuse(first, 'Other tabs give their night, and this one does not.');
    }
  }
}
