// A recorded scoresheet.
import { foldName, type Origin, type Report, requireGame } from '@glibwon/core/page';
import { linkTo, linkToSheet, type OwnGames, type Scope } from '../shell/links.ts';
import { ButtonLink, Card, formatNight, Heading, NightLink } from '../shell/parts.tsx';
import { type Note, Notes } from './notes.tsx';
import { Scoresheet } from './scoresheet.tsx';
import { groupByNight, listSheetLines, type Played, type SheetLine, scoreOf } from './sheet-lines.ts';

export interface ShownSheet {
  origin: Origin;
  report: Report & { league: string };
  /** The date of any game that has none of its own. */
  date: string;
  board?: string[];
  notes: Note[];
  /** Whether its night has a page to link to. */
  hasRecap: boolean;
  /** Whether its players have pages to link to. */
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
  const earlier = Math.max(0, start - LINES_ON_A_PAGE);
  const later = start + LINES_ON_A_PAGE;
  const playersIn = sheet.hasPlayers ? scope : undefined;
  return (
    <>
      <Heading title={title} facts={listWhereRecorded(sheet, scope, leagueTitle)} />
      <Card kind="narrow sheet">
        <Scoresheet
          report={report}
          board={board}
          own={own}
          chosen={chosen}
          playersIn={playersIn}
          lines={all.slice(start, later)}
        />
        <p class="actions">
          {start > 0 && <ButtonLink href={linkToSheet(origin, scope, { start: earlier })} text="Earlier lines" />}
          {later < all.length && <ButtonLink href={linkToSheet(origin, scope, { start: later })} text="Later lines" />}
        </p>
        <Notes notes={sheet.notes} scope={scope} />
      </Card>
    </>
  );
}

/**
 * Finds the game that a link names, and its line. If the game has since been corrected, it gives the player's lines of
 * that night or, failing that, all of the player's lines.
 */
function findOwn(
  all: SheetLine[],
  { report, date }: ShownSheet,
  wanted: OwnGames,
): { own: SheetLine[]; chosen?: Played } {
  const { player = '', team, night, score, line, number } = wanted;
  const isOfTeam = (game: Played): boolean => {
    const written = game.team ?? report.team;
    return !team || !written || foldName(written) === foldName(team);
  };
  const playersLines = all.filter(({ first }) => foldName(first.name) === foldName(player) && isOfTeam(first));
  const isOfNight = (game: Played): boolean => !night || [game.date ?? date, `week-${game.week}`].includes(night);
  const isChosen = (game: Played): boolean =>
    (score !== undefined || line !== undefined) &&
    isOfNight(game) &&
    (score === undefined || score === scoreOf(game)) &&
    (line === undefined || line === game.line) &&
    (number === undefined || number === game.number);
  for (const each of playersLines) {
    const chosen = [...each.games.values()].find(isChosen);
    if (chosen) return { own: [each], chosen };
  }
  const ofNight = playersLines.filter(({ first }) => isOfNight(first));
  return { own: ofNight.length > 0 ? ofNight : playersLines };
}

/** The league, game and nights or level of a recorded sheet, as links. */
export function listWhereRecorded({ report, date, hasRecap }: ShownSheet, filter?: Scope, leagueTitle = report.league) {
  const { league, game, level, games, absences = [] } = report;
  const scope = { ...filter, league, game };
  const nights = [...groupByNight([...games, ...absences]).keys()].filter(Boolean);
  const first = nights[0] ?? date;
  const last = nights.length > 1 ? nights.at(-1) : undefined;
  const drawNight = (night: string) => (hasRecap ? <NightLink scope={scope} night={night} /> : formatNight(night));
  return [
    <a href={linkTo('pageLeague', scope)}>{leagueTitle}</a>,
    requireGame(game).title,
    [drawNight(first), last && [' to ', drawNight(last)]],
    level && <a href={linkTo('pageLevel', scope, { level })}>The level's best scores</a>,
  ];
}
