// Adds players to a team. A name that another team has may be that player or another, so the form asks.
import * as core from '@glibwon/core/page';
import { type Listed, withAliases } from './aliases.ts';
import { CHOOSE, type EditContext, type Field, Mistake, readAll, toLines, type Values } from './edit.ts';
import { type NewPlayer, readNewPlayer } from './new-player-line.ts';

/** The listed players by name, not yet checked. */
export type Entries = Map<string, Listed & { team?: string | undefined; average?: unknown }>;

/** The form's team, which the substitutes' form lacks, what it will now be called, and the players that the form shows. */
type Target = { team: core.Team | undefined; teamName: string | undefined; onForm: core.Player[] };
type Namesake = { player: core.Player; team: core.Team };

const ANOTHER_PERSON = 'another';
const nameQuestion = (name: string): string => `same ${encodeURIComponent(core.foldPlayer(name))}`;
const nameAnswer = ({ player }: Namesake): string => `is ${player.name}`;

function readLines(values: Values, { game }: EditContext): NewPlayer[] | Mistake {
  const added = readAll(toLines(values.players), (line) => readNewPlayer(line, game), 'players');
  if (added instanceof Mistake) return added;
  const byName = core.groupBy(added, ({ name }) => core.foldPlayer(name));
  const twice = [...byName.values()].find(({ length }) => length > 1)?.[0];
  if (!twice) return added;
  return new Mistake(`${twice.name} is added twice. If they are two people, give each a fuller name.`, 'players');
}

/** Gives a function that lists the regulars of other teams whom a name may mean. */
function makeNamesakeFinder({ season }: EditContext, own: core.Team | undefined): (name: string) => Namesake[] {
  const squads = core.listSquads(season);
  const teamOf = new Map(squads.flatMap(({ team, regulars }) => regulars.map(({ player }) => [player, team] as const)));
  return (name) => {
    const meant = season.roster.findPlayer(name, own ?? null);
    if (own && teamOf.get(meant) === own) return [];
    return [...new Set([meant, ...season.roster.listOwners(name)])].flatMap((player) => {
      const team = teamOf.get(player);
      return team && team !== own ? { player, team } : [];
    });
  };
}

export function askAboutNamesakes(values: Values, context: EditContext, own: core.Team | undefined): Field[] {
  const added = readLines(values, context);
  if (added instanceof Mistake) return [];
  const findNamesakes = makeNamesakeFinder(context, own);
  return added.flatMap(({ name }) => {
    const namesakes = findNamesakes(name);
    if (namesakes.length === 0) return [];
    const known = namesakes.map(({ player, team }) => `${team.name} has ${player.name}`).join(', and ');
    const moves = namesakes.map((each) => [nameAnswer(each), `Yes: move them from ${each.team.name}`] as const);
    return {
      name: nameQuestion(name),
      label: `${known}. Is this the same person?`,
      value: '',
      options: [CHOOSE, ...moves, [ANOTHER_PERSON, `No: add ${nameApart(name, own?.name)}`]],
    };
  });
}

const nameApart = (name: string, team = 'substitute'): string => `${name} (${team})`;

export function addPlayers(listed: Entries, values: Values, context: EditContext, target: Target): Entries | Mistake {
  const added = readLines(values, context);
  if (added instanceof Mistake) return added;
  const { team, teamName, onForm } = target;
  let players = new Map(listed);
  const findNamesakes = makeNamesakeFinder(context, team);
  for (const { name: written, ...entering } of added) {
    const namesakes = findNamesakes(written);
    const answer = values[nameQuestion(written)];
    if (answer === ANOTHER_PERSON) {
      // A name that players share goes by the team that each is listed in. A substitute has none, and writes it in full.
      for (const namesake of namesakes) listInOwnTeam(players, namesake, written);
      players.set(nameApart(written, teamName), {
        team: teamName,
        ...entering,
        aliases: teamName ? [written] : undefined,
      });
      continue;
    }
    const moved = namesakes.find((each) => nameAnswer(each) === answer)?.player;
    const player = moved ?? context.season.roster.findPlayer(written, team ?? null);
    const name =
      [...players.keys()].find((key) => core.foldPlayer(key) === core.foldPlayer(player.name)) ?? player.name;
    const entry = players.get(name);
    const isShown = onForm.includes(player) || (entry !== undefined && !player.listed);
    if (isShown && !agreesWith(entry, teamName, entering.average))
      return new Mistake(`${name} is on this form already. Take out this line, and make any change above.`, 'players');
    players.set(name, { ...entry, team: teamName, ...entering });
    if (moved && core.isOnASheet(context.season, moved))
      players = core.movePlayer(context.season, players, { player: moved, to: teamName });
  }
  return players;
}

function listInOwnTeam(players: Entries, { player, team }: Namesake, sharedName: string): void {
  const entry = { ...players.get(player.name), team: team.name };
  players.set(player.name, withAliases(entry, player.name, [...(entry.aliases ?? []), sharedName]));
}

/** A line may give an average to a player whom the form shows, but must not overrule that player's own fields. */
function agreesWith(entry: ReturnType<Entries['get']>, team: string | undefined, average: number | undefined): boolean {
  if (!entry || entry.team !== team) return false;
  return average === undefined || entry.average === undefined || entry.average === average;
}
