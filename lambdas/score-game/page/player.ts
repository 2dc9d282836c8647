// A player's figures, a chart of their nights, and every game.
import {
  DEFAULT_GAME,
  DEFAULT_LEAGUE,
  explainNoPlayer,
  foldName,
  followPlayer,
  type PlayerNight,
  playSeason,
  requireGame,
} from '@glibwon/core';
import { html } from 'hono/html';
import * as v from 'valibot';
import { readLeagueScores } from '../../shared/table/league.ts';
import { readHall } from '../../shared/table/queries.ts';
import { playerName } from '../parameters.ts';
import type { Call } from '../route.ts';
import { drawFilterNotice, VIEW } from './filter.ts';
import { definePage, type Shown } from './frame.ts';
import { drawScoreLink, linkTo, linkToSheet, pickView, type View } from './links.ts';
import { drawCard, drawFacts, drawHeading, drawSentence, drawTable, formatNight, type Html } from './parts.ts';
import { chooseSeason } from './seasons.ts';

/** In pixels. Each night has room for its figure and its date, so a long season scrolls. */
const CHART = { height: 200, top: 26, bottom: 52, night: 32 };
const MOST_NIGHTS_CHARTED = 200;
const MOST_GAMES_LISTED = 3000;

export const pagePlayer = definePage({
  summary: "A player's page",
  parameters: {
    ...VIEW,
    player: playerName('Whose page to show.'),
    team: v.optional(playerName('Tells apart players who share an alias.')),
  },
  problems: [404],
  show: showPlayer,
});

export async function showPlayer({
  table,
  given,
}: Call<View & { player: string; team?: string | undefined }>): Promise<Shown> {
  const chosen = (await chooseSeason(table, given)) ?? {
    league: given.league ?? DEFAULT_LEAGUE,
    game: given.game ?? DEFAULT_GAME.name,
  };
  const view = { ...pickView(given), ...chosen };
  const season = playSeason(await readLeagueScores(table, view), view);
  const player = followPlayer(season, given.player, given.team);
  const title = player?.name ?? given.player;
  const league = html`<a href="${linkTo('pageLeague', view)}">${season.rules.title}</a>`;
  const rank = player?.standing && `number ${player.standing.rank} of ${player.players} by average`;
  const heading = drawHeading(title, drawFacts(player?.standing?.team, league, requireGame(view.game).title, rank));
  const back = html`<p><a class="button" href="${linkTo('pageLeague', view)}">See the league's averages</a></p>`;

  if (!player) {
    const entry = (await readHall(table, chosen)).find(({ name }) => foldName(name) === foldName(title));
    const why = entry
      ? html`This player is in the hall of fame with <a href="${linkToSheet(entry, { player: entry.name })}">${entry.score}</a>, but has no average, because that sheet ${entry.imported ? 'was imported' : 'has too many players to count towards the averages'}.`
      : drawSentence(explainNoPlayer(season, title));
    return {
      title,
      main: html`${heading}<div class="card"><p>${why}</p>${back}</div>`,
      view,
      status: entry ? 200 : 404,
    };
  }
  const notice = drawFilterNotice('pagePlayer', view, { player: title });
  if (!player.standing) {
    const why =
      view.from || view.to
        ? 'They played no games between these dates.'
        : 'They are on a sheet, but have not played a game yet.';
    return { title, main: html`${heading}${notice}<div class="card"><p>${why}</p>${back}</div>`, view };
  }
  const { average, handicap, games, highGame, highSeries } = player.standing;
  const figures = {
    Average: average,
    Handicap: handicap,
    Games: games,
    'High game': highGame,
    'High series': highSeries,
  };
  const line = html`<p class="hint">The dashed line is the average ${view.from || view.to ? 'between these dates' : 'of the season'}, ${average}.</p>`;
  const main = html`${heading}${notice}
<dl class="figures">${Object.entries(figures).map(([name, figure]) => html`<div class="card"><dt>${name}</dt><dd>${figure ?? '–'}</dd></div>`)}</dl>
${player.nights.length > 1 && drawCard('Average on each night', html`${drawChart(player.nights.slice(-MOST_NIGHTS_CHARTED), average)}${line}`)}
${drawCard('Every game', drawGames(view, player.nights))}`;
  return { title, main, view };
}

function drawGames(view: View, nights: PlayerNight[]): Html {
  let room = MOST_GAMES_LISTED;
  const rows = nights.toReversed().map(({ night, average, games }) => {
    const listed = games.slice(0, room);
    room -= listed.length;
    const scores = html`<span class="scores">${listed.map((game) => html`${drawScoreLink(game)} `)}${listed.length < games.length && '...'}</span>`;
    if (games.length === 0) return [formatNight(night), 'Only sums are kept', average];
    return [html`<a href="${linkTo('pageNight', view, { night })}">${formatNight(night)}</a>`, scores, average];
  });
  return drawTable('Every game', ['Night', 'Games', 'Average'], rows);
}

/** Oldest first. Places across are percentages, so the chart can fill a wide screen without its figures growing. */
function drawChart(nights: PlayerNight[], overall: number): Html {
  const { height, top, bottom } = CHART;
  const averages = nights.map(({ average }) => average);
  const [least, most] = [Math.min(overall, ...averages) - 5, Math.max(overall, ...averages) + 5];
  const x = (at: number): string => `${((100 * (at + 0.5)) / nights.length).toFixed(2)}%`;
  const y = (value: number): number => Math.round(top + ((height - top - bottom) * (most - value)) / (most - least));
  const lines = averages
    .slice(1)
    .map(
      (average, at) => html`<line x1="${x(at)}" y1="${y(averages[at] ?? 0)}" x2="${x(at + 1)}" y2="${y(average)}"/>`,
    );
  const points = nights.map(({ night, average }, at) => {
    const isDip = average < ((averages[at - 1] ?? average) + (averages[at + 1] ?? average)) / 2;
    const [first, second] = formatNight(night).split(' ');
    return html`<circle cx="${x(at)}" cy="${y(average)}" r="4"/><text class="value" x="${x(at)}" y="${y(average) + (isDip ? 19 : -10)}">${average}</text>
<text x="${x(at)}" y="${height - 18}">${first}</text><text x="${x(at)}" y="${height - 4}">${second}</text>`;
  });
  return html`<div class="scroll latest" role="group" aria-label="Chart" tabindex="0">
<svg class="chart" width="${CHART.night * nights.length}" height="${height}" role="img" aria-label="The averages that are listed under Every game">
<line class="overall" x1="0" x2="100%" y1="${y(overall)}" y2="${y(overall)}"/>${lines}${points}</svg></div>`;
}
