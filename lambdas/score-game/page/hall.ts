import { type HallEntry, requireGame } from '@glibwon/core';
import { html } from 'hono/html';
import { drawPlayerLink, linkToSheet, type View } from './links.ts';
import { drawCard, drawFacts, formatNight, type Html } from './parts.ts';

export function drawHall(view: View & { game: string }, entries: HallEntry[]): Html {
  const isLevel = requireGame(view.game).kind === 'level';
  const rows = entries.map((entry) => {
    const { rank, name, score, team, league, date, imported, given } = entry;
    const who = imported || isLevel ? html`<bdi>${name}</bdi>` : drawPlayerLink({ ...view, league }, name, team);
    const about = drawFacts(team, !view.league && league, imported ? 'imported' : formatNight(date), given && 'given');
    return html`<li><span class="rank">${rank}</span><span class="who">${who}<small>${about}</small></span>
<a class="score" href="${linkToSheet(entry, { player: name, team })}">${score}</a></li>`;
  });
  const hint = isLevel
    ? 'The lowest score wins.'
    : (view.from || view.to) && 'Of the whole season, whatever the dates.';
  const list = rows.length > 0 ? html`<ol class="hall">${rows}</ol>` : html`<p class="hint">Nobody is in it yet.</p>`;
  return drawCard('Hall of fame', html`${hint && html`<p class="hint">${hint}</p>`}${list}`);
}
