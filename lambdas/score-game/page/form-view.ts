import { formatCount, type Game, type Rejection, type Report, requireGame } from '@glibwon/core';
import { html } from 'hono/html';
import { type Html, linkTo, type View } from './view.ts';

const MOST_TEXT = 100_000;
const MOST_SHEETS = 60;

/** What became of the form: a result, perhaps recorded, or a sentence on why there is none. */
export type FormResult = ((Report | Rejection) & { message?: string }) | string;

export function entrySection(view: View, game: Game, typed = '', result?: FormResult): Html {
  // A browser drops the first line end in a textarea, so one is put there for it to drop.
  return html`<section class="card" aria-labelledby="enter"><h2 id="enter">Score a game</h2>
<form id="entry" method="post" action="${linkTo(view)}#result" enctype="multipart/form-data">
<input type="hidden" name="nonce" value="${crypto.randomUUID()}">
<label>Type ${game.kind === 'team' ? 'a name and the rounds, or a whole team' : 'a level and its moves'}
<textarea name="text" rows="${game.kind === 'team' ? 3 : 6}" placeholder="${game.example}" spellcheck="false" autocapitalize="off">
${typed}</textarea></label>
<div class="fields">
<label>Or choose a file, or drop it here <input type="file" name="file"></label>
<label>Player, if the file names none <input name="player" maxlength="200"></label>
<button class="main" name="action" value="score">Score</button>
</div>
<details><summary>Record it in the hall of fame</summary><div class="fields">
<label>League <input name="league" value="${view.league}" placeholder="default" maxlength="200"></label>
<label>Token <input type="password" name="token" autocomplete="current-password"></label>
<button name="action" value="record">Record</button>
</div></details>
</form>
<div id="result" tabindex="-1">${result && drawResult(result)}</div></section>`;
}

function drawResult(result: FormResult): Html {
  if (typeof result === 'string') return html`<p class="bad" role="alert">${result}</p>`;
  if (!result.accepted) {
    const errors = result.errors.map(
      ({ line, column, message, excerpt, caret = 0 }) => html`<li><b>Line ${line}, column ${column}.</b> ${message}
${excerpt && html`<pre tabindex="0">${excerpt}\n<span class="caret" aria-hidden="true">${' '.repeat(caret)}^</span></pre>`}</li>`,
    );
    return html`<p class="bad" role="alert">${formatCount(errors.length + (result.moreErrors ?? 0), 'thing')} to mend. ${result.message}</p><ul class="errors">${errors}</ul>`;
  }
  const { message, notes, games, text, total, team, absences } = result;
  const sheets = games.slice(0, MOST_SHEETS).filter(({ rounds }) => rounds);
  const rules = requireGame(result.game);
  const isAllDrawn =
    sheets.length === games.length && sheets.length > 0 && !absences && games.every((game) => game.team === undefined);
  return html`${message ? html`<p class="good" role="status">${message}</p>` : html`<p class="hint" role="status">Scored, but not recorded.</p>`}
${notes.map((note) => html`<p class="hint">${note}</p>`)}
${sheets.map((game) => drawScoresheet(game, rules))}
${isAllDrawn ? games.length > 1 && html`<p class="sum"><bdi>${team}</bdi> Total <b>${total}</b></p>` : html`<pre tabindex="0">${text.slice(0, MOST_TEXT)}${text.length > MOST_TEXT && '...'}</pre>`}`;
}

function drawScoresheet({ name, score, rounds = [], running }: Report['games'][number], game: Game): Html {
  const titles = game.kind === 'team' ? game.boxTitles : undefined;
  // A game without running totals has plain points in its boxes.
  const totalAfter = (box: number): number =>
    running?.[box] ?? rounds.slice(0, box + 1).reduce((sum, [points]) => sum + Number(points), 0);
  const boxes = rounds.map(
    (marks, box) =>
      html`<li><small>${titles?.[box] ?? box + 1}</small><span class="marks">${marks.map((mark) => html`<i class="${/[X/]/.test(mark) ? 'mark' : ''}">${mark}</i>`)}</span><b>${totalAfter(box)}</b></li>`,
  );
  return html`<div class="game"><h3><bdi>${name}</bdi> <b>${score}</b></h3><ol class="sheet ${rounds.length > 10 ? 'long' : ''}">${boxes}</ol></div>`;
}
