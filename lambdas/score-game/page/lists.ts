import { formatNumber, type HallEntry, type Standings } from '@glibwon/core';
import type { PlayedLevel } from '@glibwon/core/schemas';
import { html } from 'hono/html';
import { type Html, linkTo, type View } from './view.ts';

/** Beyond this a table is for a spreadsheet, and the page would near the limit of a reply. */
const MOST_ROWS = 500;

export function picker(view: View, leagues: string[], levels: PlayedLevel[]): Html | undefined {
  const option = (value: string, label: string, chosen: string | undefined): Html =>
    html`<option value="${value}" ${value === chosen ? 'selected' : ''}>${label}</option>`;
  const names = [...new Set([...leagues, ...(view.league ? [view.league] : [])])];
  if (names.length === 0) return undefined;
  return html`<form class="picker" action="/">
<input type="hidden" name="game" value="${view.game}">
<label>League <select name="league">${option('', 'All leagues', view.league)}${names.map((name) => option(name, name, view.league))}</select></label>
${levels.length > 0 && html`<label>Level <select name="level">${levels.map((each) => option(each.level, levelName(each), view.level))}</select></label>`}
<button>Show</button>
</form>`;
}

export function levelName({ level, title }: PlayedLevel): string {
  return `${title ?? 'Level'} (${level.slice(0, 6)})`;
}

export function hallSection(view: View, entries: HallEntry[]): Html {
  const rows = entries.map(({ rank, name, score, team, league, date, imported, given }) => {
    const about = [team, !view.league && league, imported ? 'imported' : date, given && 'given']
      .filter(Boolean)
      .join(' · ');
    const hasPage = !imported && !view.level;
    const who = hasPage
      ? html`<a href="${linkTo({ game: view.game, league, player: name })}"><bdi>${name}</bdi></a>`
      : html`<bdi>${name}</bdi>`;
    return html`<li><span class="rank">${rank}</span><span class="who">${who}<small><bdi>${about}</bdi></small></span><b>${score}</b></li>`;
  });
  const empty = html`<p class="empty">No scores yet, so the first one takes the top place. <a href="#enter">Score a game</a> below, or upload a file:</p>
<pre>glibwon upload FILE --game ${view.game}</pre>`;
  return html`<section class="card" aria-labelledby="hall"><h2 id="hall">Hall of fame</h2>
${view.level && html`<p class="hint">The lowest score wins.</p>`}
${rows.length > 0 ? html`<ol class="hall">${rows}</ol>` : empty}</section>`;
}

export function levelsSection(view: View, levels: PlayedLevel[]): Html {
  const rows = levels.map((each) => [
    html`<a href="${linkTo({ ...view, level: each.level })}"><bdi>${levelName(each)}</bdi></a>`,
    html`<bdi>${each.best?.name ?? 'Unsolved'}</bdi>`,
    each.best?.score ?? null,
  ]);
  return html`<section class="card" aria-labelledby="levels"><h2 id="levels">Levels</h2>
${rows.length > 0 ? table('Levels played', ['Level', 'Leader', 'Best'], rows) : html`<p class="empty">Each level gets a list of its own once someone has played it. Try <code>glibwon play</code>.</p>`}</section>`;
}

export function leagueChoice(view: View, leagues: string[]): Html {
  const links = leagues.map((league) => html`<a href="${linkTo({ ...view, league })}"><bdi>${league}</bdi></a>`);
  return html`<section class="card" aria-labelledby="standings"><h2 id="standings">Standings</h2>
<p class="empty">${links.length > 0 ? 'Each league has its own. Choose one:' : 'Averages and handicaps appear here once a league has recorded a game.'}</p>
<p class="pills">${links}</p></section>`;
}

export function standingsSection(
  view: View & { league: string },
  { table: places, players, teams, warnings }: Standings,
): Html {
  const { game, league, from, to } = view;
  const playerRows = players.map(({ name, team, average, games, total, highGame, highSeries, handicap }) => [
    html`<a href="${linkTo({ ...view, player: name })}"><bdi>${name}</bdi></a>${team && html`<small><bdi>${team}</bdi></small>`}`,
    ...[average, handicap, games, highGame, highSeries, total],
  ]);
  const tableRows = places.map(({ team, won, lost, pinsWithHandicap }) => [
    html`<bdi>${team}</bdi>`,
    won,
    lost,
    pinsWithHandicap,
  ]);
  const teamRows = teams.map(({ name, total, games, average, highTotal }) => [
    html`<bdi>${name}</bdi>`,
    total,
    games,
    average,
    highTotal,
  ]);
  return html`<section class="card" aria-labelledby="standings"><h2 id="standings">Standings <small><bdi>${league}</bdi></small></h2>
${tableRows.length > 0 && table('League table', ['Team', 'Won', 'Lost', 'Pins with handicap'], tableRows)}
${playerRows.length > 0 ? table('Players', ['Player', 'Avg', 'Hcp', 'Games', 'High game', 'High series', 'Total'], playerRows) : html`<p class="empty">No games count ${from || to ? 'between these dates' : 'yet'}.</p>`}
${teamRows.length > 0 && table('Teams', ['Team', 'Total', 'Games', 'Avg', 'High total'], teamRows)}
${warnings.map((warning) => html`<p class="hint">${warning}</p>`)}
<form class="picker" action="/">
<input type="hidden" name="game" value="${game}"><input type="hidden" name="league" value="${league}">
<label>From <input type="date" name="from" value="${from}"></label><label>To <input type="date" name="to" value="${to}"></label>
<button>Filter</button><a href="${linkTo({ ...view, format: 'csv' }, '/standings')}">Download CSV</a>
</form></section>`;
}

/** Scrolls by keyboard where the screen is too narrow. The first cell heads its row. */
export function table(label: string, headings: string[], rows: (Html | string | number | null)[][]): Html {
  const cell = (value: Html | string | number | null): Html =>
    html`<td>${typeof value === 'number' && value > 0 ? formatNumber(value) : (value ?? '–')}</td>`;
  const body = rows
    .slice(0, MOST_ROWS)
    .map(([first, ...rest]) => html`<tr><th scope="row">${first}</th>${rest.map(cell)}</tr>`);
  return html`<div class="scroll" role="group" aria-label="${label}" tabindex="0"><table>
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>
${rows.length > MOST_ROWS && html`<p class="hint">These are the first ${MOST_ROWS} of ${formatNumber(rows.length)}.</p>`}`;
}
