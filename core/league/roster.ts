import { getOrAdd } from '../text/maps.ts';
import { foldName } from '../text/names.ts';
import type { ListedPlayer, ListedTeam, Rules } from './rules.ts';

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

/** Says who a written name is. A name keeps its spelling in the rules, or else its earliest. */
export class Roster {
  readonly #teams: Names<Team>;
  readonly #players: Names<Player>;
  /** The players who share each alias. */
  readonly #owners = new Map<string, Player[]>();

  /** `written` has the names on the sheets, earliest first. */
  constructor({ players, teams: listedTeams }: Rules, written: { players: Iterable<string>; teams: Iterable<string> }) {
    const listed = new Map(Object.entries(players));
    const teams = [...listed.values()].flatMap(({ team }) => team ?? []);
    const aliases = [...listed.values()].flatMap((player) => player.aliases ?? []);
    const byName = new Map(Object.entries(listedTeams));
    this.#teams = new Names([...byName.keys(), ...teams, ...written.teams], (name) => ({
      name,
      listed: byName.get(name),
    }));
    const names = [...listed.keys(), ...aliases, ...written.players];
    this.#players = new Names(names, (name) => ({ name, listed: listed.get(name) }));
    for (const [name, player] of listed) {
      for (const alias of new Set(player.aliases?.map(foldName)))
        getOrAdd(this.#owners, alias, () => []).push(this.#players.find(name));
    }
  }

  findTeam(name: string): Team {
    return this.#teams.find(name);
  }

  spellPlayer(name: string): string {
    return this.#players.find(name).name;
  }

  /** The player and the team that a line of a sheet names. */
  identify(line: { name: string; team: string | null }): { player: Player; team: Team | null } {
    const team = line.team === null ? null : this.findTeam(line.team);
    return { player: this.findPlayer(line.name, team), team };
  }

  findListedTeam({ listed }: Player): Team | undefined {
    return listed?.team ? this.findTeam(listed.team) : undefined;
  }

  /** The players who have this alias. */
  listOwners(alias: string): readonly Player[] {
    return (this.#owners.size > 0 && this.#owners.get(foldName(alias))) || [];
  }

  /** An alias that several players share goes by the team played for. */
  findPlayer(name: string, team: Team | null): Player {
    const [written, owners] = [this.#players.find(name), this.listOwners(name)];
    if (owners.length === 0) return written;
    const candidates = written.listed ? [written, ...owners] : owners;
    const [only = written] = candidates.length === 1 ? candidates : [];
    return candidates.find((player) => this.findListedTeam(player) === team) ?? only;
  }
}

/** One value for all the spellings of a name. An unknown name gets a new value each time. */
class Names<Value> {
  readonly #bySpelling = new Map<string, Value>();
  readonly #byFolded = new Map<string, Value>();
  readonly #make: (name: string) => Value;

  constructor(names: string[], make: (name: string) => Value) {
    this.#make = make;
    for (const name of names) {
      const value = getOrAdd(this.#byFolded, foldName(name), () => make(name));
      this.#bySpelling.set(name, value);
    }
  }

  find(name: string): Value {
    return this.#bySpelling.get(name) ?? this.#byFolded.get(foldName(name)) ?? this.#make(name);
  }
}
