// What a visitor sees in place of a problem document. Each has a way on.
import { Fault, readLeague } from '@glibwon/core';
import { html } from 'hono/html';
import type { HttpProblem, ProblemStatus } from '../problem.ts';
import type { Answer, ApiDependencies } from '../route.ts';
import { frame } from './frame.ts';
import { linkTo } from './links.ts';
import { drawSentence, type Html } from './parts.ts';
import { listGamesPlayed } from './seasons.ts';

/** A problem's own words are used unless they are meant for a program. */
const WORDS: Partial<Record<ProblemStatus, [title: string, text?: string]>> = {
  400: ['This link is not right'],
  401: ['This site needs a token', 'Reload the page, and give the token as the password, with any user name.'],
  403: ['This is not your league'],
  404: ['There is no such page'],
  409: ['That could not be done just now'],
  413: ['This is too much for one page'],
};

export async function showProblem({ status, message, headers }: HttpProblem): Promise<Answer> {
  const [title, text = message] = WORDS[status] ?? [
    'Something went wrong',
    'The fault is on our side. Try again in a moment.',
  ];
  const page = await showTrouble(status, title, drawSentence(text));
  return { ...page, headers: { ...headers, ...page.headers } };
}

/** People try a league's name as an address. */
export async function showUnknownPath({ table, tokenOnEveryRoute }: ApiDependencies, path: string): Promise<Answer> {
  const league = readLeague(path.split('/')[1] ?? '');
  const isLeague =
    !(league instanceof Fault) && !tokenOnEveryRoute && (await listGamesPlayed(table, league)).length > 0;
  const text = isLeague
    ? html`But there is a league of that name: <a href="${linkTo('pageLeague', { league })}">open <bdi>${league}</bdi></a>.`
    : html`The address may be mistyped.`;
  return showTrouble(404, 'There is no such page', text);
}

function showTrouble(status: number, title: string, text: Html): Promise<Answer> {
  const main = html`<div class="top"><h1>${title}</h1></div><div class="card"><p>${text}</p>
<p class="actions"><a class="button main" href="/">See the latest scores</a><a class="button" href="${linkTo('pageLeagues')}">Choose a league</a></p></div>`;
  return frame({ title, main, status });
}
