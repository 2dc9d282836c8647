// One night's recap, to read or to print.
import {
  countFigures,
  describeHandicap,
  describeMatch,
  listPresentSides,
  type Match,
  type PlayedNight,
  playSeason,
  requireGame,
  type Side,
  sortMatches,
  tabulateSide,
} from '@glibwon/core';
import { html } from 'hono/html';
import * as v from 'valibot';
import { readLeagueScores } from '../../shared/table/league.ts';
import { night } from '../parameters.ts';
import { drawFilterNotice, VIEW } from './filter.ts';
import { definePage } from './frame.ts';
import { showLeague } from './league.ts';
import { drawPlayerLink, drawScoreLink, linkTo, pickView, type View } from './links.ts';
import {
  type Cell,
  drawFacts,
  drawHeading,
  drawSentence,
  drawTable,
  formatNight,
  type Html,
  PRINT_BUTTON,
} from './parts.ts';
import { chooseSeason } from './seasons.ts';

/** What a page has room for. A night of 30 teams has about 3,000. */
const MOST_FIGURES = 10_000;

export const pageNight = definePage({
  summary: "The page of one night's matches",
  parameters: { ...VIEW, night: v.optional(night) },
  problems: [404],
  async show(call) {
    const { table, given } = call;
    const chosen = await chooseSeason(table, given);
    const season = chosen && playSeason(await readLeagueScores(table, chosen), given);
    const nights = season?.nights.filter(({ matches }) => matches.length > 0) ?? [];
    const at = nights.findLastIndex(({ name }) => name === (given.night ?? name));
    const shown = nights[at];
    if (!chosen || !season || !shown) {
      const league = await showLeague(call);
      const notice = html`<p class="notice">There is no recap of ${given.night ? formatNight(given.night) : 'any night'}.</p>`;
      return { ...league, main: html`${notice}${league.main}`, status: 404 };
    }

    const view = { ...pickView(given), ...chosen };
    const step = (to: PlayedNight | undefined, rel: 'prev' | 'next'): Html | undefined =>
      to &&
      html`<a class="button" rel="${rel}" href="${linkTo('pageNight', view, { night: to.name })}">${formatNight(to.name)}</a>`;
    const title = formatNight(shown.name);
    const league = html`<a href="${linkTo('pageLeague', view)}">${season.rules.title}</a>`;
    const facts = drawFacts(league, requireGame(view.game).title, describeHandicap(season.rules));
    const main = html`${drawHeading(title, facts, html`${step(nights[at - 1], 'prev')}${step(nights[at + 1], 'next')}${PRINT_BUTTON}`)}
${drawFilterNotice('pageNight', { ...view, from: undefined, to: undefined }, { night: shown.name })}${drawMatches(view, shown)}`;
    return { title: `${season.rules.title}, ${title}`, main, view };
  },
});

function drawMatches(view: View, { name, sheets, matches }: PlayedNight): Html {
  if (countFigures(matches) > MOST_FIGURES) {
    return html`<p class="card">This night has too many games for one page. <a href="${linkTo('recap', { league: view.league, game: view.game }, { night: name, format: 'text' })}">Open its recap as text</a></p>`;
  }
  const isMarked = sheets.some(({ appearances }) =>
    appearances.some(({ entry }) => entry.kind === 'blind' || entry.kind === 'vacant'),
  );
  return html`${sortMatches(matches).map((match) => drawMatch(view, match))}${isMarked && html`<p class="hint">b is a blind, and v a vacancy.</p>`}`;
}

function drawMatch(view: View, match: Match): Html {
  return html`<section class="card match"><h2>${drawSentence(describeMatch(match))}</h2>
<div class="columns">${listPresentSides(match).map((side) => drawSide(view, side))}</div></section>`;
}

function drawSide(view: View, side: Side): Html {
  const {
    heading: [team = '', ...headings],
    players,
    sums,
  } = tabulateSide(side);
  const rows = side.sheet.rows.map(({ player, games }, at): Cell[] => {
    const [, average = null, handicap = null, ...figures] = players[at] ?? [];
    const isVacant = games.some((game) => game?.appearance.entry.kind === 'vacant');
    const scores = figures.map((figure, game) =>
      games[game] && game < side.sheet.pins.length ? drawScoreLink(games[game].appearance, figure) : figure,
    );
    return [isVacant ? player.name : drawPlayerLink(view, player.name), average, handicap, ...scores];
  });
  // The sum of the points has no column of its own, so it joins its label.
  const footer = sums.map(([label, ...cells]) => [
    [label, ...cells.slice(headings.length)].join(' '),
    ...cells.slice(0, headings.length),
  ]);
  const titles = [html`<bdi>${team}</bdi>`, ...headings.map((heading) => heading.replace('Game ', 'G'))];
  return drawTable(team, titles, rows, { sums: footer });
}
