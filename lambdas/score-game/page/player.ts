import { followPlayer, type League, type PlayerNight, playSeason } from '@glibwon/core';
import { html } from 'hono/html';
import { table } from './lists.ts';
import { type Html, linkTo, type View } from './view.ts';

const CHART = { width: 480, height: 220, left: 40, right: 14, top: 12, bottom: 28 };
const MOST_POINTS = 500;

/** Gives nothing for a player who has no games here. */
export function playerSection(view: View & { player: string }, league: League): Html | undefined {
  const season = playSeason(league, view);
  const { standing: player, nights = [], players } = followPlayer(season, view.player) ?? {};
  if (!player) return undefined;
  const figures = {
    Average: player.average,
    Handicap: player.handicap,
    Games: player.games,
    'High game': player.highGame,
    'High series': player.highSeries,
  };
  const rows = nights.toReversed().map(({ night, games, average }) => [night, games.length, average]);

  return html`<div class="top"><h1><bdi>${player.name}</bdi><small>${player.team && html`<bdi>${player.team}</bdi> · `}number ${player.rank} of ${players} by average</small></h1>
<a href="${linkTo({ ...view, player: undefined })}">Back to the standings</a></div>
<dl class="figures">${Object.entries(figures).map(([name, figure]) => html`<div class="card"><dt>${name}</dt><dd>${figure ?? '–'}</dd></div>`)}</dl>
<div class="columns chart-first">
<section class="card" aria-labelledby="form"><h2 id="form">Average each night</h2>${chart(nights.slice(-MOST_POINTS), player.average)}
<p class="hint">The dashed line is the overall average.</p></section>
<section class="card" aria-labelledby="history"><h2 id="history">History</h2>${table('Nights', ['Date', 'Games', 'Average'], rows)}</section>
</div>`;
}

/** Evenly spaced, oldest first. The table beside it has the same figures. */
function chart(nights: PlayerNight[], overall: number): Html {
  const { width, height, left, right, top, bottom } = CHART;
  const averages = nights.map(({ average }) => average);
  const [least, most] = [Math.min(overall, ...averages), Math.max(overall, ...averages)];
  const step = [5, 10, 20, 50, 100, 200].find((each) => most - least < 4 * each) ?? 500;
  const [floor, ceiling] = [Math.floor(least / step) * step, (Math.floor(most / step) + 1) * step];
  const x = (at: number): number =>
    Math.round(left + (width - left - right) * (nights.length > 1 ? at / (nights.length - 1) : 0.5));
  const y = (value: number): number =>
    Math.round(top + ((height - top - bottom) * (ceiling - value)) / (ceiling - floor));
  const level = (value: number, kind: string): Html =>
    html`<line class="${kind}" x1="${left}" x2="${width - right}" y1="${y(value)}" y2="${y(value)}"/>`;
  const ticks = Array.from({ length: (ceiling - floor) / step + 1 }, (_, at) => floor + at * step);
  const [first, last] = [nights[0], nights.at(-1)];

  return html`<svg class="chart" viewBox="0 0 ${width} ${height}" role="img" aria-label="From ${first?.average} on ${first?.night} to ${last?.average} on ${last?.night}">
${ticks.map((tick) => html`${level(tick, 'grid')}<text x="${left - 8}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`)}
${level(overall, 'overall')}
<polyline points="${averages.map((average, at) => `${x(at)},${y(average)}`).join(' ')}"/>
${nights.map(({ night, average }, at) => html`<circle cx="${x(at)}" cy="${y(average)}" r="3.5"><title>${night}: ${average}</title></circle>`)}
<text x="${left}" y="${height - 6}">${first?.night}</text><text x="${width - right}" y="${height - 6}" text-anchor="end">${last?.night}</text>
</svg>`;
}
