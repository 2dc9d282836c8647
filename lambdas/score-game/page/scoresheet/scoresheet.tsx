// Draws a report's games and notes, whether recorded or only scored.
import type { Mark, Origin, Report, ScoredGame, SheetPair } from '@glibwon/core/page';
import { formatCount, formatNumber, groupBy, listMarks, requireGame, sum } from '@glibwon/core/page';
import { Board } from '../levels/board.tsx';
import { linkToSheet, type Scope } from '../shell/links.ts';
import { formatNight, isolateNames, joinFacts, List, PlayerLink, Who } from '../shell/parts.tsx';
import { Scroller } from '../shell/table.tsx';
import { hasTables, type Played, type SheetLine, type SheetTable } from './sheet-lines.ts';

type Overlap = { code: keyof typeof OVERLAPS; nights: Pick<SheetPair, 'team' | 'night'>[] };

/** A note of another `sheet` with no `overlap` is of a copy, where both count. */
export type Note = { text: string; sheet?: undefined } | { sheet: Origin; overlap?: Overlap };

/** The `own` lines stand out, and the `chosen` game is marked. With `playersIn`, each name links to its player there. */
type Shown = { report: Report; lines: SheetLine[]; own?: SheetLine[]; chosen?: Played; playersIn?: Scope };

const MOST_NIGHTS_NAMED = 3;

export function Scoresheet({ board, ...shown }: Shown & { board?: string[] }) {
  const { report, lines } = shown;
  const { weights, foodPoints } = report.games[0] ?? {};
  const scored = lines.flatMap(({ games }) => [...games.values()]).filter((each) => 'score' in each);
  const given = scored.filter((each) => each.given).length;
  const tables = [...groupBy(lines, ({ table }) => table)].map(([table, own]) => (
    <GamesTable {...shown} table={table} lines={own} marksGiven={given < scored.length} />
  ));
  return (
    <>
      {board && <Board board={board} weights={weights} foodPoints={foodPoints} hasKey />}
      {given > 0 && <p class="hint">A score without rounds is taken as given: it could not be checked.</p>}
      {report.imported && <p class="hint">These scores were imported, and are taken as given.</p>}
      {hasTables(report) ? tables : <GamesList {...shown} />}
      {lines.length > 1 && hasTables(report) && (
        <p class="line sum">
          <span class="who">Total of the sheet</span>
          <b>{formatNumber(report.total)}</b>
        </p>
      )}
    </>
  );
}

/** A link to a player leads to their first line, and a link to a game to its score. */
const markLine = (line: SheetLine, { own = [], chosen }: Shown) => ({
  class: own.includes(line) ? 'own' : undefined,
  id: !chosen && line === own[0] ? 'own' : undefined,
});

/** Where every score is given, the sheet says so once, and `marksGiven` is off. */
function GamesTable({ table, marksGiven, ...shown }: Shown & { table: SheetTable; marksGiven: boolean }) {
  const { report, lines, chosen, playersIn } = shown;
  const { night, team, numbers, isNumbered } = table;
  const rules = requireGame(report.game);
  const titles = rules.kind === 'team' ? rules.boxTitles : undefined;
  const facts = [night && formatNight(night), team].filter(Boolean);
  const hasTotal = numbers.length > 1;
  const drawCell = (played: Played | undefined, span?: number) => (
    <td colspan={span}>
      {played ? <Score played={played} isChosen={played === chosen} /> : <NotPlayed />}
      {played && 'kind' in played && <small>{played.kind}</small>}
      {played && 'given' in played && marksGiven && <small>given</small>}
    </td>
  );
  const rows = lines.map((line) => {
    const { first, games } = line;
    const { name, number } = first;
    // A lone absence with no number is for the whole night.
    const isAway = games.size === 1 && 'kind' in first && number === undefined;
    const scores = [...games.values()].flatMap((each) => scoreOf(each) ?? []);
    const isVacant = 'kind' in first && first.kind === 'vacant';
    const link = playersIn && !isVacant && <PlayerLink scope={playersIn} name={name} team={team ?? report.team} />;
    const frames = [...games]
      .sort(([a], [b]) => a - b)
      .flatMap(([at, game]) =>
        'rounds' in game
          ? [
              hasTotal && <p class="played">Game {at}</p>,
              <Rounds game={game} titles={titles} isChosen={game === chosen} />,
            ]
          : [],
      );
    return (
      <tbody {...markLine(line, shown)}>
        <tr>
          <th scope="row">{link || <bdi>{name}</bdi>}</th>
          {isAway ? drawCell(first, numbers.length) : numbers.map((at) => drawCell(games.get(at)))}
          {hasTotal && <td>{scores.length > 0 && !isAway && sum(scores)}</td>}
        </tr>
        {frames.length > 0 && (
          <tr>
            <td colspan={numbers.length + (hasTotal ? 2 : 1)}>{frames}</td>
          </tr>
        )}
      </tbody>
    );
  });
  const headings = hasTotal || isNumbered ? numbers.map((at) => `Game ${at}`) : ['Score'];
  const titled = [facts.length > 0 ? joinFacts(facts) : 'Player', ...headings, ...(hasTotal ? ['Total'] : [])];
  return (
    <Scroller label={facts.join(', ') || 'Scores'} kind="sheet-table">
      <table class={hasTotal ? 'with-totals' : undefined}>
        <thead>
          <tr>
            {titled.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        {rows}
      </table>
    </Scroller>
  );
}

function GamesList(shown: Shown) {
  const items = shown.lines.map((line) => {
    const { first } = line;
    return (
      <li {...markLine(line, shown)}>
        <div class="line">
          <Who name={<bdi>{first.name}</bdi>} facts={describeLevel(first)} />
          <b>
            <Score played={first} isChosen={first === shown.chosen} />
          </b>
        </div>
        {'solved' in first && <Working game={first} />}
      </li>
    );
  });
  return <ol class="games">{items}</ol>;
}

const scoreOf = (played: Played): number | null => ('kind' in played ? played.blind : played.score);

const NotPlayed = () => (
  <span role="img" aria-label="Not played">
    –
  </span>
);

function Score({ played, isChosen }: { played: Played; isChosen: boolean }) {
  const score = scoreOf(played) ?? ('score' in played && '–');
  if (!isChosen) return score;
  return (
    <mark id="own" tabindex={-1}>
      {score}
      <span class="unseen">, the game you chose</span>
    </mark>
  );
}

function describeLevel(game: Played): (string | undefined)[] {
  if (!('solved' in game)) return [];
  const { title, solved, moves = 0, pushes = 0 } = game;
  return [title, solved ? 'Won' : 'Not won', formatCount(moves, 'move'), formatCount(pushes, 'push', 'pushes')];
}

/** How a level's score is made up. Earlier releases kept only the moves, which leaves the rest as one figure. */
function Working({ game: { score, moves = 0, weightPushed, foodTaken = 0 } }: { game: ScoredGame }) {
  if (score === null) return null;
  if (score === moves && !weightPushed) return <p class="hint">The score is one for each move.</p>;
  const parts =
    weightPushed === undefined
      ? { 'Weight pushed, less food': `${score < moves ? '−' : '+'} ${Math.abs(score - moves)}` }
      : { 'Weight pushed': `+ ${weightPushed}`, 'Food collected': `− ${foodTaken}` };
  const terms = Object.entries({ Moves: moves, ...parts, Score: score }).map(([term, figure]) => (
    <div>
      <dt>{term}</dt>
      <dd>{figure}</dd>
    </div>
  ));
  return <dl class="working">{terms}</dl>;
}

function drawMark({ symbol, isSplit }: Mark) {
  if (!isSplit) return <i class={/[X/]/.test(symbol) ? 'mark' : undefined}>{symbol}</i>;
  return (
    <i class="split" role="img" aria-label={`${symbol}, split`}>
      {symbol}
    </i>
  );
}

function Rounds({ game, titles, isChosen }: { game: ScoredGame; titles?: readonly string[]; isChosen: boolean }) {
  const { running } = game;
  const boxes = listMarks(game).map((marks, box) => (
    <li>
      <small>{titles?.[box] ?? box + 1}</small>
      <span>{marks.map(drawMark)}</span>
      {running && <b>{running[box]}</b>}
    </li>
  ));
  return <ol class={`rounds${titles ? ' titled' : ''}${isChosen ? ' chosen' : ''}`}>{boxes}</ol>;
}

/** The words before and after the link to the other sheet. */
const OVERLAPS = {
  replaces: (nights: string) => [
    'This sheet replaces ',
    ` for ${nights}, as it repeats at least half of those games. If that is a mistake, withdraw this sheet, or correct its date, team or game numbers.`,
  ],
  replaced: (nights: string) => [
    `This sheet's games for ${nights} do not count, as a later copy is on `,
    '. To bring them back, withdraw every later copy.',
  ],
  clash: (nights: string) => [
    'This sheet and ',
    ` clash over the same games of ${nights}. Both count in averages, but no points are given until one is withdrawn or corrected.`,
  ],
};
const COPY = ['The same games are on ', ', so they count twice. If it is a copy, withdraw one.'];

function nameNights({ nights }: Overlap): string {
  const named = nights.slice(0, MOST_NIGHTS_NAMED).map(({ team, night }) => `${team} (${formatNight(night)})`);
  return named.join(', ') + (nights.length > named.length ? ` and ${nights.length - named.length} more` : '');
}

/** A report's note of another sheet tells a program what to send. Here a link does better. */
export function Notes({ notes, scope = {} }: { notes: Note[]; scope?: Scope }) {
  const otherSheets = notes.map((note) => {
    if (!note.sheet) return null;
    const [before = '', after = ''] = note.overlap ? OVERLAPS[note.overlap.code](nameNights(note.overlap)) : COPY;
    const link = <a href={linkToSheet(note.sheet, scope)}>another sheet</a>;
    return <p class="notice other-sheet">{[isolateNames(before), link, isolateNames(after)]}</p>;
  });
  const others = notes.flatMap((note) => (note.sheet ? [] : [isolateNames(note.text)]));
  return [otherSheets, <List kind="notes" items={others} />];
}
