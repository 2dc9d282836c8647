// The form that enters games, and what it says of them afterwards.
import {
  DEFAULT_GAME,
  DEFAULT_LEAGUE,
  formatCount,
  GAMES,
  nameNight,
  type Rejection,
  requireGame,
  splitExcerpt,
} from '@glibwon/core';
import { html } from 'hono/html';
import { describeCopy } from '../../shared/announce.ts';
import type { ReadBack } from '../read-back.ts';
import type { Call } from '../route.ts';
import { VIEW } from './filter.ts';
import { definePage, type Shown } from './frame.ts';
import { linkTo, linkToSheet, type View } from './links.ts';
import { drawFacts, drawHeading, drawNotes, drawSentence, formatNight, type Html } from './parts.ts';
import { listSeasons } from './seasons.ts';

/** What the form's fields hold. With an `id`, it corrects that sheet. `sending` tells a retry from a new sending. */
export type Draft = Partial<
  Record<
    'text' | 'league' | 'game' | 'date' | 'player' | 'token' | 'id' | 'fileName' | 'sending',
    string | null | undefined
  >
>;

interface Filling {
  draft?: Draft;
  notice?: Html;
  result?: Html;
  status?: number;
}

export const pageEnter = definePage({
  summary: 'The page that enters games',
  parameters: { league: VIEW.league, game: VIEW.game },
  show: (call) => showEntryForm(call),
});

export async function showEntryForm(
  { table, given, access }: Call<View>,
  { draft = {}, notice, result, status }: Filling = {},
): Promise<Shown> {
  const view = { league: given.league, game: given.game };
  const found = (await listSeasons(table, access.league)).map(({ league }) => league);
  const league = draft.league || view.league || found[0] || DEFAULT_LEAGUE;
  const game = requireGame(view.game ?? DEFAULT_GAME.name);
  const drawOption = (value: string, label: string, isChosen: boolean): Html =>
    html`<option value="${value}" ${isChosen && 'selected'}>${label}</option>`;
  const hidden = (['id', 'fileName'] as const).map(
    (name) => draft[name] && html`<input type="hidden" name="${name}" value="${draft[name]}">`,
  );
  const title = draft.id ? 'Correct a sheet' : 'Enter games';
  const welcome = found.length === 0 && !result && 'No scores are recorded yet, so the first takes the top place.';

  // A browser drops the first line end in a textarea, so one is put there for it to drop.
  const main = html`${drawHeading(title, drawFacts(welcome || 'Anyone can score a game. Recording it takes a token.'))}<div id="notice">${notice}</div>
<div class="columns"><form id="entry" class="card" method="post" action="${linkTo('pageForm', view)}#result" enctype="multipart/form-data">${hidden}
<input type="hidden" name="sending" value="${draft.sending || crypto.randomUUID()}">
<label>Type a name and the rounds, or paste a whole sheet
<textarea name="text" rows="${draft.text?.includes('\n') ? 10 : 4}" placeholder="${game.example}" spellcheck="false" autocapitalize="off">
${draft.text}</textarea></label>
<div class="fields"><label>Or choose ${draft.id ? 'a file' : 'files'}: text, CSV or Excel <input type="file" name="file" ${!draft.id && 'multiple'}></label>
<button type="button" id="unchoose" hidden>Remove the files</button></div>
<div class="fields">
<label>Game <select name="game">${GAMES.map((each) => drawOption(each.name, each.title, each === game))}</select></label>
<label>Date, unless the sheet has one <input type="date" name="date" value="${draft.date}"></label>
<label>League <select name="league">${[...new Set([...found, league])].map((name) => drawOption(name, name, name === league))}</select></label>
<label>Or start a new league <input name="newLeague" maxlength="200" autocapitalize="off"></label>
<label>Player, unless the sheet names one <input name="player" value="${draft.player}" maxlength="200"></label>
${drawTokenField(draft.token)}</div>
<p class="actions"><button name="action" value="score">Score</button><button class="main" name="action" value="record">Record</button></p>
<p id="progress" role="status"></p>
</form><div id="result" tabindex="-1">${result}</div></div>`;
  return { title, main, view, status };
}

export function drawTokenField(token?: string | null): Html {
  return html`<label>Token, from the secretary <input type="password" name="token" value="${token}" autocomplete="current-password"></label>`;
}

/** The league, game and night or level of a recorded sheet, as links. */
export function drawWhere({ saved, report }: ReadBack): Html {
  const {
    league,
    game,
    level,
    games: [first],
  } = report;
  const night = nameNight(first ?? {}, saved.summary.date);
  const hasRecap = typeof saved.totals === 'object';
  return drawFacts(
    html`<a href="${linkTo('pageLeague', { league, game })}">${league}</a>`,
    requireGame(game).title,
    hasRecap
      ? html`<a href="${linkTo('pageNight', { league, game }, { night })}">${formatNight(night)}</a>`
      : formatNight(night),
    level && html`<a href="${linkTo('pageLevel', { league, game }, { level })}">The level's best scores</a>`,
  );
}

/** A copy's note tells a program what to send. Here a link does better. */
export function drawRecordNotes({ report, announcement: { copies } }: ReadBack): Html {
  const told = copies.map(describeCopy);
  const links = copies.map(
    (copy) =>
      html`<p class="notice">The same games are on <a href="${linkToSheet(copy)}">another sheet</a>, so they count twice. If it is a copy, withdraw one.</p>`,
  );
  return html`${links}${drawNotes(report.notes.filter((note) => !told.includes(note)))}`;
}

/** The place at fault is marked in the text itself, which wraps, so it is in view on any screen. */
export function drawErrors({ errors, moreErrors = 0 }: Rejection, most: number): Html {
  const items = errors.slice(0, most).map((error) => {
    const [before, word, after] = splitExcerpt(error);
    return html`<li><b>Line ${error.line}, column ${error.column}.</b> ${drawSentence(error.message)}
${error.excerpt && html`<pre>${drawSentence(before)}<mark>${word || '\u00a0'}</mark>${drawSentence(after)}</pre>`}</li>`;
  });
  const more = errors.length - items.length + moreErrors;
  return html`<ul class="errors">${items}</ul>${more > 0 && html`<p>And ${formatCount(more, 'more mistake')}.</p>`}`;
}
