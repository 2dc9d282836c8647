// Shows a recorded scoresheet, withdraws it, and undoes a withdrawal.
import type { Origin } from '@glibwon/core/page';
import * as v from 'valibot';
import { listLeagueCards } from '../../../shared/leagues/lists.ts';
import { activeSubmission, readBack, type Stored, type Submission } from '../../../shared/submissions/submissions.ts';
import { readRights } from '../../http/access.ts';
import { id, key, night, playerName, wholeNumber } from '../../http/parameters.ts';
import { HttpProblem, STRANGERS_REPORT } from '../../http/problem.ts';
import { findOwnSubmission, toOrigin, undoWithdrawal, withdraw } from '../../http/submit.ts';
import { openGrid } from '../captain/grid.ts';
import { definePage, type PageCall, redirect, SCOPE, type Shown } from '../shell/define-page.tsx';
import { linkTo, linkToSheet, type Scope } from '../shell/links.ts';
import { findSignIn } from '../shell/visitor.ts';
import { ChangeCard, WithdrawnView } from './change.tsx';
import { toShownSheet } from './recorded.routes.ts';
import { type SheetOptions, SheetView } from './sheet.tsx';

const count = (description: string) => v.optional(wholeNumber(0, 100_000_000, description));

export const pageSheet = definePage({
  summary: "A scoresheet's page, by its id or its key",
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
  problems: [404],
  async show(call) {
    const { id, key } = call.params;
    const source = id ?? key;
    if (!source) throw new HttpProblem(400, 'The link names no scoresheet. Choose a score on the page of a league.');
    return showSheet(call, { door: id ? 'api' : 'upload', source });
  },
});

export const pageChange = definePage({
  summary: "A scoresheet's own form, which withdraws it or undoes that",
  parameters: { ...SCOPE, id },
  body: 'form',
  statuses: [303],
  problems: [403, 404, 409],
  needs: 'captain',
  async show(call) {
    const [{ form, params }, origin] = [call, toOrigin(call.params.id)];
    try {
      const action = form.field('action');
      const opened = Number(form.field('opened'));
      if (action === 'undo') await undoWithdrawal(call, params.id, opened);
      else if (action === 'withdraw') await withdraw(call, params.id, { opened });
      else throw new HttpProblem(400, 'The form asked neither to withdraw the sheet nor to undo that.');
      return redirect(linkToSheet(origin, params));
    } catch (error) {
      if (!(error instanceof HttpProblem)) throw error;
      return { ...(await showSheet(call, origin, `${error.message} Nothing was changed.`)), status: error.status };
    }
  },
});

async function showSheet(call: PageCall<Scope & SheetOptions>, origin: Origin, trouble?: string): Promise<Shown> {
  const stored = await call.table.read(origin);
  const saved = findOwnSubmission(activeSubmission(stored), call.access);
  if (!saved) return showWithdrawn(call, stored?.withdrawn, trouble);
  if (call.visitor.signIns.length === 0) call.limitReply(STRANGERS_REPORT);
  const [{ scope, rights }, recorded] = await Promise.all([place(call, saved), readBack(call, saved)]);
  const mayChange = origin.door === 'api' && rights?.mayChange(saved.summary.changedBy);
  const correction = mayChange ? linkToCorrection(saved, scope) : undefined;
  const title = recorded.report.team ?? 'Scoresheet';
  const leagueTitle = (await listLeagueCards(call.table, scope.league))[0]?.title;
  const main = [
    <SheetView {...call.params} {...{ title, leagueTitle, scope }} sheet={toShownSheet(recorded)} />,
    <ChangeCard
      scope={scope}
      sheet={saved.summary}
      isSignedIn={Boolean(rights)}
      correction={correction}
      trouble={trouble}
    />,
  ];
  return { title, scope, leagueTitle, main };
}

/** Only someone who could have withdrawn it is told what it was. */
async function showWithdrawn(call: PageCall<Scope>, withdrawn: Stored['withdrawn'], trouble?: string): Promise<Shown> {
  const { scope, rights } = withdrawn ? await place(call, withdrawn.sheet) : {};
  if (!withdrawn || !scope || !rights?.mayChange(withdrawn.sheet.summary.changedBy))
    throw new HttpProblem(404, 'This scoresheet is not recorded. It may have been withdrawn.');
  const main = (
    <WithdrawnView
      scope={scope}
      sheet={withdrawn.sheet.summary}
      mayUndo={rights.mayChange(withdrawn.by)}
      trouble={trouble}
    />
  );
  return { title: 'Withdrawn', scope, main };
}

/** The sheet's league and game, with a filter only if it is that league's, and what the visitor may do there. */
async function place({ table, visitor, params }: PageCall<Scope>, { summary: { league, game } }: Submission) {
  const { from, to, base, percent } = params.league === league ? params : ({} as Scope);
  const signIn = findSignIn(visitor, league);
  return { scope: { league, game, from, to, base, percent }, rights: signIn && (await readRights(table, signIn)) };
}

function linkToCorrection({ summary, sent }: Submission, { league, game }: Scope): string {
  const grid = openGrid(sent);
  if (!grid) return linkTo('pageEnter', { league, game }, { id: summary.source });
  return linkTo('pageTonight', { league, game }, { team: summary.team, night: grid.date, id: summary.source });
}
