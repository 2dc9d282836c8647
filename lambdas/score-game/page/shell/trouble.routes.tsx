// Answers a browser with a page where a program would get a problem document.
import { Fault, readLeague } from '@glibwon/core/page';
import { SignInNeeded } from '../../../shared/leagues/visitors-table.ts';
import type { HttpProblem, ProblemStatus } from '../../http/problem.ts';
import type { Answer, ApiDependencies } from '../../http/route.ts';
import { render } from './define-page.tsx';
import { listGamesPlayed } from './open-season.ts';
import { TroubleView } from './trouble.tsx';

const NO_SUCH_PAGE = 'There is no such page';

/** A problem with one of these statuses is shown in its own words. Those of any other are meant for a program. */
const TITLES: Partial<Record<ProblemStatus, string>> = {
  400: 'This link is not right',
  403: 'That is not open to you',
  404: NO_SUCH_PAGE,
  409: 'That could not be done just now',
  413: 'This is too much for one page',
};

export function showProblem({ status, message, headers }: HttpProblem): Answer {
  const title = TITLES[status] ?? 'Something went wrong';
  const text = status in TITLES ? message : 'The fault is on our side. Try again in a moment.';
  return render({ title, status, main: <TroubleView title={title} text={text} /> }, headers);
}

/** People try a league's name as an address, so the page links to the league if there is one. */
export async function showUnknownPath({ table, tokenOnEveryRoute }: ApiDependencies, path: string): Promise<Answer> {
  const name = readLeague(path.split('/')[1] ?? '');
  const mayBeNamed = !(name instanceof Fault) && !tokenOnEveryRoute;
  const isLeague = mayBeNamed && (await listGamesPlayed(table, name).catch(SignInNeeded.asNothing))?.length;
  const text = isLeague ? 'But there is a league of that name:' : 'The address may be mistyped.';
  const main = <TroubleView title={NO_SUCH_PAGE} text={text} league={isLeague ? name : undefined} />;
  return render({ title: NO_SUCH_PAGE, status: 404, main }, { 'cache-control': 'no-store' });
}
