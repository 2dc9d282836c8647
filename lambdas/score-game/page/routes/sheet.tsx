// Shows a recorded scoresheet, and opens it for correction or withdraws it.
import { decodeText, isBinary, type Origin } from '@glibwon/core';
import * as v from 'valibot';
import { readBack, type Submission } from '../../../shared/submissions.ts';
import { id, key, night, playerName, wholeNumber } from '../../parameters.ts';
import { HttpProblem } from '../../problem.ts';
import type { Call } from '../../route.ts';
import { findOwnSubmission, withdraw } from '../../submit.ts';
import { CorrectionNotice, WithdrawalNotice } from '../views/entry.tsx';
import { type SheetOptions, SheetView } from '../views/sheet.tsx';
import { definePage, type Shown } from './define.tsx';
import { demandFormToken, JSON_SHEET, readForm, showEntryForm } from './form.tsx';
import { toShownSheet } from './recorded.ts';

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
    const { id, key, ...options } = call.params;
    const source = id ?? key;
    if (!source) throw new HttpProblem(400, 'The link names no scoresheet. Choose a score on the page of a league.');
    return showSheet(call, await requireSheet(call, { door: id ? 'api' : 'upload', source }), options);
  },
});

export const pageChange = definePage({
  summary: "A scoresheet's own form, which opens it for correction or withdraws it",
  parameters: { id },
  body: 'form',
  problems: [403, 404],
  async show(call) {
    const { field } = await readForm(call.request);
    const saved = await requireSheet(call, { door: 'api', source: call.params.id });
    try {
      const access = await demandFormToken(call, field('token'), saved.summary.league);
      const isWithdrawal = field('action') === 'withdraw';
      if (isWithdrawal) await withdraw({ ...call, access }, call.params.id);
      return await reopen(call, saved, isWithdrawal, field('token'));
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      return { ...(await showSheet(call, saved, { trouble: error.message })), status: error.status };
    }
  },
});

async function requireSheet({ table, access }: Call, origin: Origin): Promise<Submission> {
  const saved = findOwnSubmission(await table.read(origin), access);
  if (!saved) throw new HttpProblem(404, 'This scoresheet is not recorded. It may have been withdrawn.');
  return saved;
}

async function showSheet(call: Call, saved: Submission, options: SheetOptions): Promise<Shown> {
  const sheet = toShownSheet(await readBack(call, saved));
  const { league, game, team } = sheet.report;
  const title = team ?? 'Scoresheet';
  return { title, scope: { league, game }, main: <SheetView title={title} sheet={sheet} {...options} /> };
}

/** Puts the sheet back in the entry form. What was sent may hold more than the scores, so this takes a token. */
function reopen(call: Call, saved: Submission, isWithdrawal: boolean, token: string): Promise<Shown> {
  const [{ source, league, game, games }, { sent }] = [saved.summary, saved];
  const decoded = sent && decodeText(sent.body);
  // A workbook has no text.
  const text = decoded && !isBinary(decoded) ? decoded : undefined;
  const fileName = sent?.isRounds ? JSON_SHEET : (sent?.fileName ?? '');
  const draft = { text, token, player: sent?.player ?? '', fileName, date: sent?.date };
  const sheet = { scope: { league, game }, games, hasText: Boolean(text) };
  if (isWithdrawal) return showEntryForm(call, sheet.scope, { draft, notice: <WithdrawalNotice {...sheet} /> });
  const correction = { ...draft, id: source, opened: String(saved.shortlist.acceptedAt) };
  return showEntryForm(call, sheet.scope, { draft: correction, notice: <CorrectionNotice {...sheet} /> });
}
