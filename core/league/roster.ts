import type { ListedPlayer, Rules } from '../schemas.ts';
import { foldName } from '../text/names.ts';
import { getOrAdd } from './maps.ts';

/** There is one object for each team and each player, so they are compared with `===`. */
export interface Team {
  name: string;
}

export interface Player {
  name: string;
  /** What the rules file says of them. */
  listed?: ListedPlayer;
}

/** Says who a written name is. A name keeps the spelling in the rules, or else the first that is asked for. */
export class Roster {
  readonly #teams = new Names<Team>((name) => ({ name }));
  readonly #players = new Names<Player>((name) => ({ name }));
  /** By the alias, as a player of its own. */
  readonly #aliases = new Map<Player, Player[]>();

  constructor({ players }: Rules) {
    for (const [name, listed] of Object.entries(players)) {
      this.#players.find(name).listed = listed;
      if (listed.team) this.findTeam(listed.team);
    }
    for (const [name, { aliases = [] }] of Object.entries(players)) {
      for (const alias of new Set(aliases.map((each) => this.#players.find(each)))) {
        this.#aliases.set(alias, [...(this.#aliases.get(alias) ?? []), this.#players.find(name)]);
      }
    }
  }

  findTeam(name: string): Team {
    return this.#teams.find(name);
  }

  findListedTeam({ listed }: Player): Team | undefined {
    return listed?.team ? this.findTeam(listed.team) : undefined;
  }

  /** The players who have this alias. */
  listOwners(alias: string): Player[] {
    return this.#aliases.get(this.#players.find(alias)) ?? [];
  }

  /** An alias that several players share goes by the team played for. */
  findPlayer(name: string, team: Team | null): Player {
    const written = this.#players.find(name);
    const owners = this.#aliases.get(written);
    if (!owners) return written;
    const candidates = written.listed ? [written, ...owners] : owners;
    const [only = written] = candidates.length === 1 ? candidates : [];
    return candidates.find((player) => this.findListedTeam(player) === team) ?? only;
  }
}

/** One value for all the spellings of a name. */
class Names<Value> {
  readonly #bySpelling = new Map<string, Value>();
  readonly #byFolded = new Map<string, Value>();
  readonly #make: (name: string) => Value;

  constructor(make: (name: string) => Value) {
    this.#make = make;
  }

  find(name: string): Value {
    return getOrAdd(this.#bySpelling, name, () => getOrAdd(this.#byFolded, foldName(name), () => this.#make(name)));
  }
}
