// Draws a report's games, whether recorded or only scored.
import type { Mark, Report, ScoredGame } from '@glibwon/core/page';
import { formatCount, formatNumber, groupBy, LIMITS, listMarks, requireGame, sum } from '@glibwon/core/page';
import { Board } from '../levels/board.tsx';
import type { Scope } from '../shell/links.ts';
import { formatNight, isolateNames, joinFacts, PlayerLink, Who } from '../shell/parts.tsx';
import { Scroller } from '../shell/table.tsx';
import {
  hasTables,
  isForfeit,
  listForfeiters,
  listOtherDays,
  type Played,
  type SheetLine,
  type SheetTable,
  scoreOf,
} from './sheet-lines.ts';

interface ScoresheetProps {
  report: Report;
  lines: SheetLine[];
  /** The lines that stand out: those of the player whom the link named. */
  own?: SheetLine[];
  /** The game that the link named, which is marked. */
  chosen?: Played;
  /** If given, each name links to that player's page in this scope. */
  playersIn?: Scope;
}

/** `marksGiven` is off where every score is given, since the sheet then says so once. */
type TableProps = ScoresheetProps & { table: SheetTable; marksGiven: boolean };

export function Scoresheet({ board, ...shown }: ScoresheetProps & { board?: string[] }) {
  const { report, lines } = shown;
  if (isForfeit(report)) return <p>{isolateNames(`Forfeit: nobody bowled for ${report.team}.`)}</p>;
  const forfeiters = listForfeiters(report).slice(0, LIMITS.listed);
  const { weights, foodPoints } = report.games[0] ?? {};
  const scored = lines.flatMap(({ games }) => [...games.values()]).filter((each) => 'score' in each);
  const given = scored.filter((each) => each.given).length;
  const tables = [...groupBy(lines, ({ table }) => table)].map(([table, own]) => (
    <GamesTable {...shown} table={table} lines={own} marksGiven={given < scored.length} />
  ));
  return (
    <>
      {board && <Board board={board} weights={weights} foodPoints={foodPoints} hasKey />}
      {forfeiters.length > 0 && <p>{isolateNames(`Forfeit: ${forfeiters.join(', ')} did not come.`)}</p>}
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

/** A link to a player scrolls to `#own`. That is their first line, unless the link names a game. */
const markLine = (line: SheetLine, { own = [], chosen }: ScoresheetProps) => ({
  class: own.includes(line) ? 'own' : undefined,
  id: !chosen && line === own[0] ? 'own' : undefined,
});

const hasTotals = ({ numbers }: SheetTable): boolean => numbers.length > 1;

function GamesTable(props: TableProps) {
  const { table, lines } = props;
  const facts = [table.night && formatNight(table.night), table.team].filter(Boolean);
  const games = hasTotals(table) || table.isNumbered ? table.numbers.map((number) => `Game ${number}`) : ['Score'];
  const headings = [facts.length > 0 ? joinFacts(facts) : 'Player', ...games];
  if (hasTotals(table)) headings.push('Total');
  return (
    <Scroller label={facts.join(', ') || 'Scores'} kind="sheet-table">
      <table class={hasTotals(table) ? 'with-totals' : undefined}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        {lines.map((line) => (
          <PlayerRows {...props} line={line} />
        ))}
      </table>
    </Scroller>
  );
}

/** A player's scores, and under them the rounds of each game that has any. */
function PlayerRows({ line, ...props }: TableProps & { line: SheetLine }) {
  const { report, table, chosen, playersIn, marksGiven } = props;
  const { first, games } = line;
  const { numbers } = table;
  // A lone absence with no number is for the whole night.
  const isAway = games.size === 1 && 'kind' in first && first.number === undefined;
  const isVacant = 'kind' in first && first.kind === 'vacant';
  const scores = [...games.values()].map(scoreOf).filter((score) => score !== null);
  const name =
    playersIn && !isVacant ? (
      <PlayerLink scope={playersIn} name={first.name} team={table.team ?? report.team} />
    ) : (
      <bdi>{first.name}</bdi>
    );
  const otherDays = listOtherDays(line);
  const drawCell = (played: Played | undefined, span?: number) => (
    <td colspan={span}>
      {played ? <Score played={played} isChosen={played === chosen} /> : <NotPlayed />}
      {played && 'kind' in played && <small>{played.kind}</small>}
      {played && 'given' in played && marksGiven && <small>given</small>}
    </td>
  );
  const rules = requireGame(report.game);
  const titles = rules.kind === 'team' ? rules.boxTitles : undefined;
  const rounds = numbers.flatMap((number) => {
    const game = games.get(number);
    if (!game || !('rounds' in game)) return [];
    return (
      <>
        {hasTotals(table) && <p class="played">Game {number}</p>}
        <Rounds game={game} titles={titles} isChosen={game === chosen} />
      </>
    );
  });
  return (
    <tbody {...markLine(line, props)}>
      <tr>
        <th scope="row">
          {name}
          {otherDays.length > 0 && <small> bowled {otherDays.map(formatNight).join(', ')}</small>}
        </th>
        {isAway ? drawCell(first, numbers.length) : numbers.map((number) => drawCell(games.get(number)))}
        {hasTotals(table) && <td>{scores.length > 0 && !isAway && sum(scores)}</td>}
      </tr>
      {rounds.length > 0 && (
        <tr>
          <td colspan={numbers.length + (hasTotals(table) ? 2 : 1)}>{rounds}</td>
        </tr>
      )}
    </tbody>
  );
}

function GamesList(shown: ScoresheetProps) {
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

const NotPlayed = () => (
  <span role="img" aria-label="Not played">
    –
  </span>
);

function Score({ played, isChosen }: { played: Played; isChosen: boolean }) {
  // An absence has its kind written under it, so only a game with no score needs a dash.
  const noScore = 'score' in played ? '–' : null;
  const score = scoreOf(played) ?? noScore;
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
  const sign = score < moves ? '−' : '+';
  const parts =
    weightPushed === undefined
      ? { 'Weight pushed, less food': `${sign} ${Math.abs(score - moves)}` }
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
  const classes = ['rounds', titles && 'titled', isChosen && 'chosen'].filter(Boolean);
  return <ol class={classes.join(' ')}>{boxes}</ol>;
}
