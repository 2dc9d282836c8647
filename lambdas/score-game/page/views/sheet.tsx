// A recorded scoresheet.
import { foldName, nameNight, type Origin, type Report, requireGame } from '@glibwon/core';
import { linkTo, linkToSheet, type OwnGames, type Scope } from '../links.ts';
import { ButtonLink, Card, formatNight, Heading, NightLink } from './parts.tsx';
import { listSheetLines, type Note, Notes, Scoresheet, type SheetLine } from './scoresheet.tsx';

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
type SheetProps = SheetOptions & { title: string; scope: Scope; sheet: ShownSheet };

const LINES_ON_A_PAGE = 100;

export function SheetView({ title, sheet, player = '', team, night, start: asked, scope }: SheetProps) {
  const { origin, report, board } = sheet;
  const all = listSheetLines(report);
  const isOwn = ([first]: SheetLine): boolean =>
    foldName(first.name) === foldName(player) &&
    (!team || foldName(first.team ?? report.team ?? team) === foldName(team)) &&
    (!night || [nameNight(first, sheet.date), `week-${first.week}`].includes(night));
  const firstOwn = all.findIndex(isOwn);
  const start = asked ?? (firstOwn < LINES_ON_A_PAGE ? 0 : firstOwn);
  const [earlier, later] = [Math.max(0, start - LINES_ON_A_PAGE), start + LINES_ON_A_PAGE];
  const lines = all.slice(start, later);
  const playersIn = sheet.hasPlayers ? scope : undefined;
  return (
    <>
      <Heading title={title} facts={listWhereRecorded(sheet)} />
      <Card kind="narrow">
        <Scoresheet report={report} lines={lines} board={board} own={lines.filter(isOwn)} playersIn={playersIn} />
        <p class="actions">
          {start > 0 && <ButtonLink href={linkToSheet(origin, scope, { start: earlier })} text="Earlier lines" />}
          {later < all.length && <ButtonLink href={linkToSheet(origin, scope, { start: later })} text="Later lines" />}
        </p>
        <Notes notes={sheet.notes} />
      </Card>
    </>
  );
}

/** The league, game and night or level of a recorded sheet, as links. */
export function listWhereRecorded({ report: { league, game, level, games }, date, hasRecap }: ShownSheet) {
  const night = nameNight(games[0] ?? {}, date);
  return [
    <a href={linkTo('pageLeague', { league, game })}>{league}</a>,
    requireGame(game).title,
    hasRecap ? <NightLink scope={{ league, game }} night={night} /> : formatNight(night),
    level && <a href={linkTo('pageLevel', { league, game }, { level })}>The level's best scores</a>,
  ];
}
