// Shows a recorded scoresheet, withdraws it, and undoes a withdrawal.

import type { Origin } from '@glibwon/core/page';
import { formatNight } from '@glibwon/core/page';
import * as v from 'valibot';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import {
  activeSubmission,
  describeEffect,
  openEffect,
  readBack,
  type Stored,
  type Submission,
} from '../../../shared/submissions/submissions.ts';
import { type Rights, readRights } from '../../http/access.ts';
import { id, key, night, playerName, wholeNumber } from '../../http/parameters.ts';
import { HttpProblem, STRANGERS_REPORT } from '../../http/problem.ts';
import { findOwnSubmission } from '../../http/replacing.ts';
import { toOrigin, undoWithdrawal, withdraw } from '../../http/submit.ts';
import { openGrid } from '../captain/team-sheet.routes.ts';
import { definePage, type PageCall, redirect, SCOPE, type Shown } from '../shell/define-page.tsx';
import { linkTo, linkToSheet, type Scope } from '../shell/links.ts';
import { findWriter } from '../shell/visitor.ts';
import { ChangeCard, WithdrawnView } from './change.tsx';
import { toShownSheet } from './recorded.routes.ts';
import { type SheetOptions, SheetView } from './sheet.tsx';

const count = (description: string) => v.optional(wholeNumber(0, 100_000_000, description));

/** A recorded scoresheet, named by its `id` if it came through the API or the page, and by its `key` if uploaded. */
export const pageSheet = definePage({
  parameters: {
    ...SCOPE,
    id: v.optional(id),
    key: v.optional(key),
    player: v.optional(playerName('Whose games stand out.')),
    team: v.optional(playerName('Their team.')),
    night: v.optional(night),
    score: count('Of the game that stands out.'),
    line: count('Its line in the file.'),
    number: count('Its number in the night.'),
    start: count('How many lines to pass over.'),
  },
  async show(call) {
    const { id, key } = call.params;
    const source = id ?? key;
    if (!source) throw new HttpProblem(400, 'The link names no scoresheet. Choose a score on the page of a league.');
    return showSheet(call, { door: id ? 'api' : 'upload', source });
  },
});

/** Withdraws a sheet, or undoes that. */
export const pageChange = definePage({
  parameters: { ...SCOPE, id },
  body: 'form',
  needs: 'captain',
  async show(call) {
    const { form, params } = call;
    const origin = toOrigin(params.id);
    try {
      const action = form.field('action');
      const opened = Number(form.field('opened'));
      if (action === 'undo') await undoWithdrawal(call, params.id, opened);
      else if (action === 'withdraw') await withdraw(call, params.id, { opened });
      else throw new HttpProblem(400, 'The form asked neither to withdraw the sheet nor to undo that.');
      return redirect(linkToSheet(origin, params));
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      const shown = await showSheet(call, origin, `${error.message} Nothing was changed.`);
      return { ...shown, status: error.status };
    }
  },
});

async function showSheet(call: PageCall<Scope & SheetOptions>, origin: Origin, trouble?: string): Promise<Shown> {
  const stored = await call.table.read(origin);
  const saved = findOwnSubmission(activeSubmission(stored), call.access);
  if (!saved) return showWithdrawn(call, stored, trouble);
  if (call.visitor.signIns.length === 0) call.limitReply(STRANGERS_REPORT);
  const scope = findScope(call.params, saved);
  const [rights, recorded] = await Promise.all([findRights(call, saved), readBack(call, saved)]);
  const mayChange = origin.door === 'api' && rights?.mayChange(saved.summary.changedBy) && !rights.isClosed(saved);
  const correction = mayChange ? linkToCorrection(saved, scope) : undefined;
  const title = recorded.report.team ?? 'Scoresheet';
  const [card] = await listLeagueCards(call.table, scope.league);
  const leagueTitle = card?.title;
  const main = [
    <SheetView {...call.params} title={title} leagueTitle={leagueTitle} scope={scope} sheet={toShownSheet(recorded)} />,
    <ChangeCard
      scope={scope}
      sheet={saved.summary}
      timeZone={card?.timeZone}
      isSignedIn={Boolean(rights)}
      correction={correction}
      trouble={trouble}
    />,
  ];
  return { title, scope, leagueTitle, main };
}

/** Only someone who could have withdrawn the sheet is told what it was. */
async function showWithdrawn(call: PageCall<Scope>, stored: Stored | undefined, trouble?: string): Promise<Shown> {
  const withdrawn = stored?.withdrawn;
  const effect = openEffect(stored);
  const rights = withdrawn && (await findRights(call, withdrawn.sheet));
  if (!withdrawn || !rights?.mayChange(withdrawn.sheet.summary.changedBy))
    throw new HttpProblem(404, 'This scoresheet is not recorded. It may have been withdrawn.');
  const scope = findScope(call.params, withdrawn.sheet);
  const [card] = await listLeagueCards(call.table, scope.league);
  const main = (
    <WithdrawnView
      timeZone={card?.timeZone}
      scope={scope}
      sheet={withdrawn.sheet.summary}
      effect={effect && describeEffect(effect, formatNight)}
      mayUndo={rights.mayChange(withdrawn.by) && !rights.isClosed(withdrawn.sheet)}
      trouble={trouble}
    />
  );
  return { title: 'Withdrawn', leagueTitle: card?.title, scope, main };
}

/** The sheet's own league and game. The link's dates and handicap are kept only if they were chosen for that league. */
function findScope(asked: Scope, { summary: { league, game } }: Submission): Scope {
  if (asked.league !== league) return { league, game };
  const { from, to, base, percent } = asked;
  return { league, game, from, to, base, percent };
}

/** What the visitor may do in the sheet's league, if they are signed in there. */
async function findRights({ table, visitor }: PageCall, { summary }: Submission): Promise<Rights | undefined> {
  const signIn = findWriter(visitor, summary.league);
  return signIn && readRights(table, signIn);
}

function linkToCorrection(saved: Submission, { league, game }: Scope): string {
  const { summary } = saved;
  const grid = openGrid(saved);
  if (!grid) return linkTo('pageEnter', { league, game }, { id: summary.source });
  return linkTo('pageTonight', { league, game }, { team: summary.team, night: grid.date, id: summary.source });
}
