// Finds the tabs that nothing tells apart. Their games would count twice, or merge into one night or team.

import { TextFault } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import { getOrAdd } from '../../text/maps.ts';
import { foldName } from '../../text/names.ts';
import type { Findings } from '../../text/problems.ts';
import type { Entry } from '../entry.ts';

interface TabSummary {
  firstEntry: Entry;
  rows: number;
  hasNight: boolean;
  /** How many rows have a game that the same player has on an earlier tab. */
  repeats: number;
  firstRepeat?: { entry: Entry; earlierTab: string };
}

const REMEDY = 'Call each tab by its night, as in Week 2 or 2027-01-12, or hide one that should not count.';

export class Overlap {
  /** Whether two tabs have games on one night with no team. */
  lacksTeams = false;
  /** Whether two tabs have games on one night for the same team. */
  sharesTeam = false;
  readonly teams = new Set<string | null>();
  readonly #tabs = new Map<string, TabSummary>();
  /** The first tab that has each team's night, and each player's game. */
  readonly #firstTabs = new Map<string, string>();
  #above: Entry | undefined;

  add(entry: Entry): void {
    const { sheet: tab = '', week, team } = entry;
    const dateCell = entry.dateCell ?? (week === undefined ? entry.bowledCell : undefined);
    // A row's first game stands for the rest.
    if (this.#above?.line === entry.line && this.#above.sheet === tab) return;
    this.#above = entry;
    const findFirstTab = (key: string): string => getOrAdd(this.#firstTabs, key, () => tab);
    const summary = getOrAdd(
      this.#tabs,
      tab,
      (): TabSummary => ({ firstEntry: entry, rows: 0, hasNight: false, repeats: 0 }),
    );
    const teamNight = `${dateCell ? Object.values(dateCell) : week}\n${team ?? ''}`;
    this.teams.add(team);
    if (findFirstTab(teamNight) !== tab) {
      if (team === null) this.lacksTeams = true;
      else this.sharesTeam = true;
    }
    summary.hasNight ||= dateCell !== undefined || week !== undefined;
    if (entry.kind === 'vacant') return;
    summary.rows++;
    const earlierTab = findFirstTab(`${teamNight}\n${foldName(entry.name)}\n${entry.number}`);
    if (earlierTab === tab) return;
    summary.repeats++;
    summary.firstRepeat ??= { entry, earlierTab };
  }

  /** If the tabs `areTeams`, two may have a player of the same name, but not mostly the same players. */
  check(areTeams: boolean, findings: Findings): void {
    const refuse = ({ line, sheet }: Entry, problem: string): void => {
      const fault = new TextFault(0, 'ambiguous', `${problem} ${REMEDY}`);
      findings.errorOnce('tabs', { number: line, text: '', sheet }, fault);
    };
    const all = [...this.#tabs.values()];
    const hasNights = all.some(({ hasNight }) => hasNight);
    for (const tab of all) {
      if (tab.firstRepeat && (!areTeams || tab.repeats > tab.rows / 2)) {
        const { entry, earlierTab } = tab.firstRepeat;
        refuse(entry, `${quote(entry.name)} has this game on the tab ${quote(earlierTab)} too.`);
      }
      if (hasNights && !tab.hasNight) refuse(tab.firstEntry, 'Other tabs give their night, and this one does not.');
    }
  }
}
