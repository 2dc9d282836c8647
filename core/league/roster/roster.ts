// Says which player or team a written name means.
import { getOrAdd } from '../../text/maps.ts';
import { foldName } from '../../text/names.ts';
import type { ListedPlayer, ListedTeam, Rules } from '../rules/rule-book.ts';
import { listScheduledTeams } from '../rules/scheduled-nights.ts';

/** There is one object for each team and each player, so they are compared with `===`. */
export interface Team {
  readonly name: string;
  readonly listed?: ListedTeam | undefined;
}

export interface Player {
  readonly name: string;
  /** What the rules file says of them. */
  readonly listed?: ListedPlayer | undefined;
}

/** The names on the sheets, earliest first. */
interface WrittenNames {
  players: Iterable<string>;
  teams: Iterable<string>;
  /** Each name that is a different player in each team, with those teams. */
  namesakes?: [name: string, teams: string[]][];
}

/** A name keeps its spelling in the rules, or else its earliest. */
export class Roster {
  readonly #teams: Names<Team>;
  readonly #players: Names<Player>;
  /** The listed players who have each alias. */
  readonly #owners = new Map<Player, Player[]>();
  /** For an unlisted name that several people have, the one in each team. */
  readonly #namesakes = new Map<Player, Map<Team | null, Player>>();

  /** Players and teams keep the objects that they had in an `earlier` roster of the same rules, so its nights can be reused. */
  constructor(rules: Rules, written: WrittenNames, earlier?: Roster) {
    const teams = new Map(Object.entries(rules.teams));
    const players = new Map(Object.entries(rules.players));
    const makeTeam = (name: string): Team => ({ name, listed: teams.get(name) });
    const makePlayer = (name: string): Player => ({ name: dropSub(name), listed: players.get(name) });
    this.#teams = new Names(foldTeam, makeTeam, earlier ? earlier.#teams : undefined);
    this.#players = new Names(foldPlayer, makePlayer, earlier ? earlier.#players : undefined);

    for (const name of teams.keys()) this.#teams.add(name);
    for (const [name, { aliases = [] }] of teams)
      for (const alias of aliases) this.#teams.add(alias, this.findTeam(name));
    for (const { team } of players.values()) if (team) this.#teams.add(team);
    for (const name of new Set(listScheduledTeams(rules))) this.#teams.add(name);
    for (const name of written.teams) this.#teams.add(name);

    for (const name of players.keys()) this.#players.add(name);
    for (const [name, { aliases = [] }] of players) {
      for (const alias of new Set(aliases.map((each) => this.#players.add(each))))
        getOrAdd(this.#owners, alias, () => []).push(this.#players.find(name));
    }
    for (const name of written.players) this.#players.add(name);
    for (const [name, own] of written.namesakes ?? []) {
      const byTeam = new Map<Team | null, Player>();
      for (const team of own.map((each) => this.findTeam(each))) {
        // A namesake is shown as `Mike (Herons)`, which the rules or a sheet may already use for someone.
        const shownName = this.#players.add(`${name} (${team.name})`).name;
        byTeam.set(team, this.findPlayer(shownName, team));
      }
      this.#namesakes.set(this.#players.find(name), byTeam);
    }
  }

  /** Whether every name that both know is the same player or team in both. */
  agreesWith(earlier: Roster): boolean {
    const hasSameNamesakes = JSON.stringify(this.listNamesakes()) === JSON.stringify(earlier.listNamesakes());
    return hasSameNamesakes && this.#teams.agreesWith(earlier.#teams) && this.#players.agreesWith(earlier.#players);
  }

  findTeam(name: string): Team {
    return this.#teams.find(name);
  }

  /** The player and the team that a line of a sheet names. */
  identify(line: { name: string; team: string | null }): { player: Player; team: Team | null } {
    const team = line.team === null ? null : this.findTeam(line.team);
    return { player: this.findPlayer(line.name, team), team };
  }

  findListedTeam({ listed }: Player): Team | undefined {
    return listed?.team ? this.findTeam(listed.team) : undefined;
  }

  /** A shared alias goes by this team, so that a player's move changes the meaning of no earlier sheet. */
  findFirstTeam(player: Player): Team | undefined {
    const [first] = player.listed?.formerTeams ?? [];
    return first ? this.findTeam(first) : this.findListedTeam(player);
  }

  hasLeft({ listed }: Player, team: Team): boolean {
    return listed?.formerTeams?.some((name) => this.findTeam(name) === team) ?? false;
  }

  /** The players who have this alias, or who share this unlisted name. */
  listOwners(alias: string): readonly Player[] {
    const written = this.#players.find(alias);
    return this.#owners.get(written) ?? [...(this.#namesakes.get(written)?.values() ?? [])];
  }

  /** Each unlisted name that is taken for several people, with those people. */
  listNamesakes(): [name: string, players: Player[]][] {
    return Array.from(this.#namesakes, ([{ name }, byTeam]) => [name, [...byTeam.values()]]);
  }

  /** A name or an alias that several players share goes by the team played for. */
  findPlayer(name: string, team: Team | null): Player {
    const written = this.#players.find(name);
    const owners = this.#owners.get(written);
    if (!owners) return this.#namesakes.get(written)?.get(team) ?? written;
    const candidates = written.listed ? [written, ...owners] : owners;
    const inTeam =
      candidates.find((player) => this.findFirstTeam(player) === team) ??
      candidates.find((player) => this.findListedTeam(player) === team);
    const onlyCandidate = candidates.length === 1 ? candidates[0] : undefined;
    return inTeam ?? onlyCandidate ?? written;
  }
}

export function hasDroppedOut({ listed }: Team, date: string): boolean {
  return listed?.left !== undefined && listed.left <= date;
}

/** In the order of the rules. */
export function listListedPlayers({ players }: Rules, roster: Roster): Player[] {
  return Object.keys(players).map((name) => roster.findPlayer(name, null));
}

/** Those that the rules list, put a player in, or schedule. */
export function listRulesTeams(rules: Rules, roster: Roster): Set<Team> {
  const ofPlayers = Object.values(rules.players).flatMap(({ team }) => team ?? []);
  const names = new Set([...Object.keys(rules.teams), ...ofPlayers, ...listScheduledTeams(rules)]);
  return new Set(Array.from(names, (name) => roster.findTeam(name)));
}

/** All the names that the rules give this team, folded. */
export function listTeamNames({ teams }: Rules, name: string): Set<string> {
  const all = Object.entries(teams).map(([own, { aliases = [] }]) => new Set([own, ...aliases].map(foldTeam)));
  return all.find((names) => names.has(foldTeam(name))) ?? new Set([foldTeam(name)]);
}

/** The form in which teams' names are compared. */
export function foldTeam(name: string): string {
  return foldName(name).replace(/^the /, '');
}

/** Such as `Jr.`, after a name or after either half of one. */
const SUFFIX = /(?:, ?| )(jr|sr|ii|iii|iv)\.?(?=,|$)/;

/** The form in which players' names are compared. `Marsh, Odile` is turned round, but `Smith, Jr.` is not. */
export function foldPlayer(name: string): string {
  const [main = '', ...inBrackets] = foldName(dropSub(name)).split(' (');
  const suffix = SUFFIX.exec(main)?.[1];
  const turned = main.replace(SUFFIX, '').replace(/^([^,]+?) ?, ?([^,]+)$/, '$2 $1');
  return [suffix ? `${turned} ${suffix}` : turned, ...inBrackets].join(' (');
}

function dropSub(name: string): string {
  return name.replace(/ ?\(sub\)$/i, '') || name;
}

/** Gives the same object for every spelling of a name. A name that was never added gets a new object each time. */
class Names<Value extends { name: string }> {
  readonly #bySpelling = new Map<string, Value>();
  readonly #byFolded = new Map<string, Value>();
  readonly #fold: (name: string) => string;
  readonly #make: (name: string) => Value;
  /** By their names. */
  readonly #earlier: Map<string, Value>;

  constructor(fold: (name: string) => string, make: (name: string) => Value, earlier?: Names<Value>) {
    this.#fold = fold;
    this.#make = make;
    this.#earlier = new Map(Array.from(earlier ? earlier.#byFolded.values() : [], (value) => [value.name, value]));
  }

  agreesWith(earlier: Names<Value>): boolean {
    return [...earlier.#byFolded].every(([folded, value]) => (this.#byFolded.get(folded) ?? value) === value);
  }

  /** A name that is already known keeps its value. */
  add(name: string, meaning?: Value): Value {
    const value = getOrAdd(this.#byFolded, this.#fold(name), () => {
      const made = meaning ?? this.#make(name);
      return this.#earlier.get(made.name) ?? made;
    });
    this.#bySpelling.set(name, value);
    return value;
  }

  find(name: string): Value {
    return this.#bySpelling.get(name) ?? this.#byFolded.get(this.#fold(name)) ?? this.#make(name);
  }
}
