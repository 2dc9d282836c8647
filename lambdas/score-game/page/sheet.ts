// A recorded scoresheet, and the form that corrects or withdraws it.
import { foldName, formatCount, nameNight, type Origin } from '@glibwon/core';
import { html } from 'hono/html';
import * as v from 'valibot';
import { isForStandings, type Submission } from '../../shared/table/item.ts';
import { id, key, night, playerName, wholeNumber } from '../parameters.ts';
import { HttpProblem } from '../problem.ts';
import { readBack } from '../read-back.ts';
import { showAsText } from '../request.ts';
import type { Call } from '../route.ts';
import { findOwnSubmission, withdraw } from '../submit.ts';
import { drawRecordNotes, drawTokenField, drawWhere, showEntryForm } from './enter.ts';
import { demandFormToken, readForm } from './form.ts';
import { definePage, type Shown } from './frame.ts';
import { drawPlayerLink, linkTo, type OwnGames } from './links.ts';
import { drawCard, drawHeading, drawSentence, type Html } from './parts.ts';
import { drawScoresheet, listSheetLines, type SheetLine } from './scoresheet.ts';

const LINES_ON_A_PAGE = 100;

interface Asked extends OwnGames {
  start?: number | undefined;
}

export const pageSheet = definePage({
  summary: "A scoresheet's page, by its id or its key",
  parameters: {
    id: v.optional(id),
    key: v.optional(key),
    player: v.optional(playerName('Whose games stand out.')),
    team: v.optional(playerName('Their team.')),
    night: v.optional(night),
    start: v.optional(wholeNumber(0, 1_000_000, 'How many lines to pass over.')),
  },
  problems: [404],
  async show(call) {
    const { id, key } = call.given;
    if (!id && !key)
      throw new HttpProblem(400, 'The link names no scoresheet. Choose a score on the page of a league.');
    return showSheet(
      call,
      await requireSheet(call, id ? { door: 'api', source: id } : { door: 'upload', source: key ?? '' }),
    );
  },
});

export const pageChange = definePage({
  summary: "A scoresheet's own form, which opens it for correction or withdraws it",
  parameters: { id },
  body: 'form',
  problems: [403, 404],
  async show(call) {
    const { field } = await readForm(call.request);
    const saved = await requireSheet(call, { door: 'api', source: call.given.id });
    try {
      const access = await demandFormToken(call, field('token'), saved.summary.league);
      const isWithdrawal = field('action') === 'withdraw';
      if (isWithdrawal) await withdraw({ ...call, access }, call.given.id);
      return await reopen(call, saved, isWithdrawal, field('token'));
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      return { ...(await showSheet({ ...call, given: {} }, saved, error.message)), status: error.status };
    }
  },
});

async function requireSheet({ table, access }: Call, origin: Origin): Promise<Submission> {
  const saved = findOwnSubmission(await table.read(origin), access);
  if (!saved) throw new HttpProblem(404, 'This scoresheet is not recorded. It may have been withdrawn.');
  return saved;
}

/** Puts the sheet back in the entry form. What was sent may hold more than the scores, so only a caller with a token is shown it. */
function reopen(call: Call, saved: Submission, isWithdrawal: boolean, token: string): Promise<Shown> {
  const { source, league, game, games } = saved.summary;
  const { player, fileName, date } = saved.sent ?? {};
  const text = saved.sent && showAsText(saved.sent);
  const draft = { text, league, game, player, fileName, date, token, id: isWithdrawal ? undefined : source };
  const notice = isWithdrawal
    ? html`<p class="good" role="status">Withdrawn: ${formatCount(games, 'game')} in <bdi>${league}</bdi>. ${text && 'To undo this, record the text below again.'}
<a href="${linkTo('pageLeague', { league, game })}">See the league</a></p>`
    : html`<p class="notice">${text ? 'Mend the text below, or choose a file in its place.' : 'This sheet is a workbook. Mend it, and choose it below.'} It replaces the sheet that is recorded.</p>`;
  return showEntryForm({ ...call, given: { league, game } }, { draft, notice });
}

async function showSheet({ table, given }: Call<Asked>, saved: Submission, trouble?: string): Promise<Shown> {
  const found = await readBack(table, saved);
  const { report } = found;
  const view = { league: report.league, game: report.game };
  const all = listSheetLines(report);
  const isOwn = ([first]: SheetLine): boolean =>
    foldName(first.name) === foldName(given.player ?? '') &&
    (!given.team || foldName(first.team ?? report.team ?? given.team) === foldName(given.team)) &&
    (!given.night || nameNight(first, saved.summary.date) === given.night);
  const firstOwn = all.findIndex(isOwn);
  const start = given.start ?? (firstOwn < LINES_ON_A_PAGE ? 0 : firstOwn);
  const lines = all.slice(start, start + LINES_ON_A_PAGE);
  const origin = { [saved.summary.door === 'api' ? 'id' : 'key']: report.id };
  const step = (to: number, label: string): Html =>
    html`<a class="button" href="${linkTo('pageSheet', {}, { ...origin, start: to })}">${label}</a>`;
  const steps = html`<p class="actions">${start > 0 && step(Math.max(0, start - LINES_ON_A_PAGE), 'Earlier lines')}
${start + LINES_ON_A_PAGE < all.length && step(start + LINES_ON_A_PAGE, 'Later lines')}</p>`;

  const hasPlayers = saved.totals !== undefined && isForStandings(saved.summary);
  const drawing = drawScoresheet(report, lines, {
    isOwn,
    board: saved.shortlist.level?.board,
    drawName: (line) =>
      hasPlayers && !('kind' in line && line.kind === 'vacant')
        ? drawPlayerLink(view, line.name, line.team ?? report.team)
        : html`<bdi>${line.name}</bdi>`,
  });
  const title = report.team ?? 'Scoresheet';
  const main = html`${drawHeading(title, drawWhere(found))}<div class="card narrow">${drawing}${steps}${drawRecordNotes(found)}</div>
${drawCard('Is something wrong?', drawRemedy(saved.summary, trouble), 'narrow screen')}`;
  return { title, main, view };
}

function drawRemedy({ door, source }: Origin, trouble: string | undefined): Html {
  if (door === 'upload') {
    return html`<p>This sheet was uploaded, under the key <code><bdi>${source}</bdi></code>.</p>
<p>To correct it, the secretary mends the file and uploads it again, as before. Entering it on this page would count it twice.</p>
<p>To withdraw it, the secretary gives that key to <code>glibwon remove</code>.</p>`;
  }
  return html`<form id="change" method="post" action="${linkTo('pageChange', {}, { id: source })}#change" enctype="multipart/form-data">
${trouble && html`<p class="bad" role="alert">${drawSentence(trouble)}</p>`}
<div class="fields">${drawTokenField()}<button name="action" value="correct">Correct it</button></div>
<details><summary>Withdraw it</summary><p>Its games will no longer count. <button class="danger" name="action" value="withdraw">Yes, withdraw it</button></p></details></form>`;
}
