// A recorded scoresheet.
import { foldName, type Origin, type Report, requireGame } from '@glibwon/core/page';
import { linkTo, linkToSheet, type OwnGames, type Scope } from '../shell/links.ts';
import { ButtonLink, Card, formatNight, Heading, NightLink } from '../shell/parts.tsx';
import { type Note, Notes, Scoresheet } from './scoresheet.tsx';
import { groupByNight, listSheetLines, type Played, type SheetLine } from './sheet-lines.ts';

export interface ShownSheet {
  origin: Origin;
  report: Report & { league: string };
  /** The date of any game that has none of its own. */
  date: string;
  board?: string[];
  notes: Note[];
  /** Whether its night has a page, and whether its players have. */
  hasRecap: boolean;
  hasPlayers: boolean;
}

/** `start` is how many lines to pass over. */
export type SheetOptions = OwnGames & { start?: number };
type SheetProps = SheetOptions & { title: string; leagueTitle?: string; scope: Scope; sheet: ShownSheet };

const LINES_ON_A_PAGE = 100;

export function SheetView({ title, leagueTitle, sheet, start: asked, scope, ...wanted }: SheetProps) {
  const { origin, report, board } = sheet;
  const all = listSheetLines(report);
  const { own, chosen } = findOwn(all, sheet, wanted);
  const firstOwn = own[0] ? all.indexOf(own[0]) : 0;
  const start = asked ?? firstOwn - (firstOwn % LINES_ON_A_PAGE);
  const [earlier, later] = [Math.max(0, start - LINES_ON_A_PAGE), start + LINES_ON_A_PAGE];
  const playersIn = sheet.hasPlayers ? scope : undefined;
  return (
    <>
      <Heading title={title} facts={listWhereRecorded(sheet, scope, leagueTitle)} />
      <Card kind="narrow sheet">
        <Scoresheet {...{ report, board, own, chosen, playersIn }} lines={all.slice(start, later)} />
        <p class="actions">
          {start > 0 && <ButtonLink href={linkToSheet(origin, scope, { start: earlier })} text="Earlier lines" />}
          {later < all.length && <ButtonLink href={linkToSheet(origin, scope, { start: later })} text="Later lines" />}
        </p>
        <Notes notes={sheet.notes} scope={scope} />
      </Card>
    </>
  );
}

/** The game that a link names, and its line. If that has been corrected, the player's lines of the night, or all of them. */
function findOwn(
  all: SheetLine[],
  { report, date }: ShownSheet,
  wanted: OwnGames,
): { own: SheetLine[]; chosen?: Played } {
  const { player = '', team, night, score, line, number } = wanted;
  const players = all.filter(
    ({ first }) =>
      foldName(first.name) === foldName(player) &&
      (!team || foldName(first.team ?? report.team ?? team) === foldName(team)),
  );
  const isOfNight = (game: Played): boolean => !night || [game.date ?? date, `week-${game.week}`].includes(night);
  const isChosen = (game: Played): boolean =>
    (score ?? line) !== undefined &&
    isOfNight(game) &&
    (score === undefined || score === ('kind' in game ? game.blind : game.score)) &&
    (line === undefined || line === game.line) &&
    (number === undefined || number === game.number);
  for (const each of players) {
    const chosen = [...each.games.values()].find(isChosen);
    if (chosen) return { own: [each], chosen };
  }
  const ofNight = players.filter(({ first }) => isOfNight(first));
  return { own: ofNight.length > 0 ? ofNight : players };
}

/** The league, game and nights or level of a recorded sheet, as links. */
export function listWhereRecorded({ report, date, hasRecap }: ShownSheet, filter?: Scope, leagueTitle = report.league) {
  const { league, game, level, games, absences = [] } = report;
  const scope = { ...filter, league, game };
  const [first = date, ...rest] = [...groupByNight([...games, ...absences]).keys()].filter(Boolean);
  const last = rest.at(-1);
  const drawNight = (night: string) => (hasRecap ? <NightLink scope={scope} night={night} /> : formatNight(night));
  return [
    <a href={linkTo('pageLeague', scope)}>{leagueTitle}</a>,
    requireGame(game).title,
    [drawNight(first), last && [' to ', drawNight(last)]],
    level && <a href={linkTo('pageLevel', scope, { level })}>The level's best scores</a>,
  ];
}
