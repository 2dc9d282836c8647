// Draws a report's games, whether recorded or only scored.
import { formatCount, nameNight, type Report, requireGame, type ScoredGame } from '@glibwon/core';
import type { Absence } from '@glibwon/core/schemas';
import { html } from 'hono/html';
import { drawBoard } from './board.ts';
import { drawFacts, formatNight, type Html } from './parts.ts';

/** One line of the file, or one player's column of a card: a game with its rounds, or any number of totals. */
export type SheetLine = [ScoredGame | Absence, ...(ScoredGame | Absence)[]];

interface Drawing {
  /** Which lines stand out. */
  isOwn?: (line: SheetLine) => boolean;
  board?: string[] | undefined;
  /** Makes a name a link. */
  drawName?: ((line: ScoredGame | Absence) => Html) | undefined;
}

export function listSheetLines({ games, absences = [] }: Report): SheetLine[] {
  const lines: SheetLine[] = [];
  for (const each of [...games, ...absences].sort((a, b) => a.line - b.line || (a.number ?? 0) - (b.number ?? 0))) {
    const last = lines.at(-1);
    if (last?.[0].line === each.line && last[0].name === each.name && !('rounds' in each)) last.push(each);
    else lines.push([each]);
  }
  return lines;
}

export function drawScoresheet(
  report: Report,
  lines: SheetLine[],
  { isOwn = () => false, board, drawName }: Drawing = {},
): Html {
  const scored = lines.flat().filter((each) => !('kind' in each));
  const given = scored.filter((each) => 'given' in each).length;
  const isMixed = given > 0 && given < scored.length;
  const firstOwn = lines.find(isOwn);
  const items = lines.map((line) => {
    const [first] = line;
    const night = !report.date && (first.date || first.week !== undefined) && formatNight(nameNight(first, ''));
    const facts = drawFacts(
      first.team,
      night,
      line.length === 1 && first.number !== undefined && `game ${first.number}`,
      ...describeLevel(first),
    );
    return html`<li class="${isOwn(line) && 'own'}" ${line === firstOwn && html`id="own"`}>
<div class="line"><span class="who">${drawName?.(first) ?? html`<bdi>${first.name}</bdi>`}<small>${facts}</small></span>${line.map((each) => drawScore(each, isMixed))}</div>
${'rounds' in first && drawRounds(first, report.game)}</li>`;
  });
  return html`${board && drawBoard(board)}
${given > 0 && html`<p class="hint">A score without rounds is taken as given: it could not be checked.</p>`}
${report.imported && html`<p class="hint">These scores were imported, and are taken as given.</p>`}
<ol class="games">${items}</ol>
${lines.length > 1 && !report.imported && requireGame(report.game).kind === 'team' && html`<p class="line sum"><span class="who">Total of the sheet</span><b>${report.total}</b></p>`}`;
}

/** Where every score is given, the sheet says so once. */
function drawScore(each: ScoredGame | Absence, marksGiven: boolean): Html {
  if ('kind' in each) return html`<b>${each.blind ?? '–'}<small>${each.kind}</small></b>`;
  return html`<b>${each.score ?? '–'}${marksGiven && each.given && html`<small>given</small>`}</b>`;
}

function describeLevel(game: ScoredGame | Absence): (string | undefined)[] {
  if (!('solved' in game)) return [];
  const { title, solved, moves = 0, pushes = 0 } = game;
  return [title, solved ? 'Won' : 'Not won', formatCount(moves, 'move'), formatCount(pushes, 'push', 'pushes')];
}

function drawRounds({ rounds = [], running }: ScoredGame, gameName: string): Html {
  const game = requireGame(gameName);
  const titles = game.kind === 'team' ? game.boxTitles : undefined;
  const boxes = rounds.map(
    (
      marks,
      box,
    ) => html`<li><small>${titles?.[box] ?? box + 1}</small><span>${marks.map((mark) => html`<i class="${/[X/]/.test(mark) && 'mark'}">${mark}</i>`)}</span>
${running && html`<b>${running[box]}</b>`}</li>`,
  );
  return html`<ol class="rounds ${titles && 'titled'}">${boxes}</ol>`;
}
