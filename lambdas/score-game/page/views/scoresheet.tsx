// Draws a report's games and notes, whether recorded or only scored.
import type { Absence, Mark, Origin, Report, ScoredGame } from '@glibwon/core';
import { compareTexts, formatCount, listMarks, nameNight, requireGame } from '@glibwon/core';
import { linkToSheet, type Scope } from '../links.ts';
import { Board } from './board.tsx';
import { formatNight, isolateNames, List, PlayerLink, Who } from './parts.tsx';

type Played = ScoredGame | Absence;

/** One line of the file, or one player's column of a card: a game with its rounds, or any number of totals. */
export type SheetLine = [Played, ...Played[]];

/** A note's `sheet` is another that has the same games. */
export type Note = { text: string; sheet?: Origin };

/** The `own` lines stand out. With `playersIn`, each name links to its player in that league. */
type ScoresheetProps = { report: Report; lines: SheetLine[]; board?: string[]; own?: SheetLine[]; playersIn?: Scope };

export function listSheetLines({ games, absences = [] }: Report): SheetLine[] {
  const lines: SheetLine[] = [];
  const all = [...games, ...absences];
  const tabs = [...new Set(all.map(({ sheet }) => sheet))];
  const byPlace = (a: SheetLine[0], b: SheetLine[0]): number =>
    tabs.indexOf(a.sheet) - tabs.indexOf(b.sheet) || a.line - b.line;
  const byTime = (a: SheetLine[0], b: SheetLine[0]): number =>
    compareTexts(a.date ?? '', b.date ?? '') || (a.week ?? 0) - (b.week ?? 0) || (a.number ?? 0) - (b.number ?? 0);
  for (const each of all.sort((a, b) => byPlace(a, b) || byTime(a, b))) {
    const last = lines.at(-1);
    if (last && byPlace(last[0], each) === 0 && last[0].name === each.name && !('rounds' in each)) last.push(each);
    else lines.push([each]);
  }
  return lines;
}

export function Scoresheet({ report, lines, board, own = [], playersIn }: ScoresheetProps) {
  const game = requireGame(report.game);
  const scored = lines.flat().filter((each) => !('kind' in each));
  const given = scored.filter((each) => 'given' in each).length;
  const items = lines.map((line) => {
    const [first] = line;
    const { name, team, date, week, number } = first;
    const night = !report.date && (date || week !== undefined) && formatNight(nameNight(first, ''));
    const facts = [team, night, line.length === 1 && number !== undefined && `game ${number}`, ...describeLevel(first)];
    const scores = line.map((each) => <Score played={each} marksGiven={given < scored.length} />);
    const isVacant = 'kind' in first && first.kind === 'vacant';
    const link = playersIn && !isVacant && <PlayerLink scope={playersIn} name={name} team={team ?? report.team} />;
    return (
      <li class={own.includes(line) ? 'own' : undefined} id={line === own[0] ? 'own' : undefined}>
        <div class="line">
          <Who name={link || <bdi>{name}</bdi>} facts={facts} />
          {scores}
        </div>
        {'rounds' in first && <Rounds game={first} titles={game.kind === 'team' ? game.boxTitles : undefined} />}
      </li>
    );
  });
  return (
    <>
      {board && <Board board={board} />}
      {given > 0 && <p class="hint">A score without rounds is taken as given: it could not be checked.</p>}
      {report.imported && <p class="hint">These scores were imported, and are taken as given.</p>}
      <ol class="games">{items}</ol>
      {lines.length > 1 && !report.imported && game.kind === 'team' && (
        <p class="line sum">
          <span class="who">Total of the sheet</span>
          <b>{report.total}</b>
        </p>
      )}
    </>
  );
}

/** Where every score is given, the sheet says so once, and `marksGiven` is off. */
function Score({ played, marksGiven }: { played: Played; marksGiven: boolean }) {
  const [score, mark] =
    'kind' in played ? [played.blind, played.kind] : [played.score, marksGiven && played.given && 'given'];
  return (
    <b>
      {score ?? '–'}
      {mark && <small>{mark}</small>}
    </b>
  );
}

function describeLevel(game: Played): (string | undefined)[] {
  if (!('solved' in game)) return [];
  const { title, solved, moves = 0, pushes = 0 } = game;
  return [title, solved ? 'Won' : 'Not won', formatCount(moves, 'move'), formatCount(pushes, 'push', 'pushes')];
}

function drawMark({ symbol, isSplit }: Mark) {
  if (!isSplit) return <i class={/[X/]/.test(symbol) ? 'mark' : undefined}>{symbol}</i>;
  return (
    <i class="split" role="img" aria-label={`${symbol}, split`}>
      {symbol}
    </i>
  );
}

function Rounds({ game, titles }: { game: ScoredGame; titles?: readonly string[] }) {
  const { running } = game;
  const boxes = listMarks(game).map((marks, box) => (
    <li>
      <small>{titles?.[box] ?? box + 1}</small>
      <span>{marks.map(drawMark)}</span>
      {running && <b>{running[box]}</b>}
    </li>
  ));
  return <ol class={titles ? 'rounds titled' : 'rounds'}>{boxes}</ol>;
}

/** The text of a note about a copy tells a program what to send. Here a link does better. */
export function Notes({ notes }: { notes: Note[] }) {
  const otherSheets = notes.flatMap(({ sheet }) => sheet ?? []);
  const copies = otherSheets.map((sheet) => (
    <p class="notice">
      The same games are on <a href={linkToSheet(sheet, {})}>another sheet</a>, so they count twice. If it is a copy,
      withdraw one.
    </p>
  ));
  const others = notes.filter(({ sheet }) => !sheet).map(({ text }) => isolateNames(text));
  return [copies, <List kind="notes" items={others} />];
}
