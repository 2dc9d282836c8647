// A league's home: its table, last night's results, the hall of fame and the averages.
import {
  computeStandings,
  DEFAULT_GAME,
  describeHandicap,
  describeMatch,
  findHighGames,
  formatCount,
  listGameNames,
  type PlayedNight,
  playSeason,
  printable,
  requireGame,
  type Season,
  type Standings,
  sortMatches,
} from '@glibwon/core';
import { html } from 'hono/html';
import { readScores, SeasonTooLarge } from '../../shared/table/league.ts';
import { LeagueReader } from '../../shared/table/league-reader.ts';
import type { Call } from '../route.ts';
import { showEntryForm } from './enter.ts';
import { drawFilterForm, drawFilterNotice, VIEW } from './filter.ts';
import { definePage, type Shown } from './frame.ts';
import { drawHall } from './hall.ts';
import { drawGameTabs, showNoScores } from './leagues.ts';
import { showLevel } from './level.ts';
import { drawPlayerLink, drawScoreLink, linkTo, linkToSheet, pickView, type View } from './links.ts';
import {
  drawCard,
  drawFacts,
  drawHeading,
  drawSentence,
  drawTable,
  formatNight,
  type Html,
  PRINT_BUTTON,
} from './parts.ts';
import { chooseSeason } from './seasons.ts';

const MOST_RESULTS = 50;
const MOST_NIGHTS = 60;

export const pageLeague = definePage({ summary: "A league's page", parameters: VIEW, show: showLeague });

export async function showLeague(call: Call<View>): Promise<Shown> {
  const { table, given } = call;
  const chosen = await chooseSeason(table, given);
  if (!chosen) return given.league ? showNoScores({ ...given, game: DEFAULT_GAME.name }, []) : showEntryForm(call);
  const view = { ...pickView(given), ...chosen };
  const game = requireGame(view.game);
  if (game.kind === 'level') return showLevel({ ...call, given: view });
  const reader = await LeagueReader.open(table, view.league);
  const [league, hall, newest] = await Promise.all([
    readScores(reader, view.game).catch((error) => (error instanceof SeasonTooLarge ? error : Promise.reject(error))),
    reader.readHall(view),
    reader.listGames(),
  ]);
  const games = listGameNames().filter((each) => each === view.game || each in newest);
  if (league instanceof SeasonTooLarge) {
    const notice = html`<p class="notice">${drawSentence(league.message)}</p>`;
    const main = html`${drawHeading(view.league, drawFacts(game.title))}${drawGameTabs('pageLeague', view, games)}${notice}${drawHall(view, hall)}`;
    return { title: view.league, main, view };
  }
  if (league.submissions.length + league.withoutGames.size === 0) return showNoScores(view, games);

  const season = playSeason(league, view);
  const standings = computeStandings(season);
  const nights = season.counted.filter(({ matches }) => matches.length > 0);
  const facts = drawFacts(game.title, describeHandicap(season.rules), formatCount(season.counted.length, 'night'));
  const download = linkTo('standings', view, { format: 'csv' });
  // A browser sends the page's password to no other route.
  const actions = html`${PRINT_BUTTON}${!call.tokenOnEveryRoute && html`<a class="button" href="${download}">Download CSV</a>`}`;
  const main = html`${drawHeading(season.rules.title, facts, actions)}
${drawGameTabs('pageLeague', view, games)}${drawFilterNotice('pageLeague', view)}
${standings.warnings.length > 0 && html`<p class="notice screen">The secretary has <a href="#warnings">${formatCount(standings.warnings.length, 'warning')}</a> to look at.</p>`}
<div class="columns wide-first"><div>${drawTeams(standings)}${drawLastNight(view, nights)}</div>${drawHall(view, hall)}</div>
${drawAverages(view, season, standings)}
${standings.warnings.length > 0 && html`<div id="warnings">${drawCard('Warnings', drawWarnings(season, standings))}</div>`}
${drawNights(view, nights)}${drawFilterForm(view, league.rules)}`;
  return { title: season.rules.title, main, view };
}

/** The league table or, in a league without matches, the teams' totals. */
function drawTeams({ table, teams }: Standings): Html {
  if (table.length > 0) {
    const rows = table.map(({ rank, team, matches, won, lost, pins, pinsWithHandicap }) => {
      return [rank, html`<bdi>${team}</bdi>`, won, lost, matches, pins, pinsWithHandicap];
    });
    const headings = ['#', 'Team', 'Points won', 'Points lost', 'Played', 'Pins', 'With hcp'];
    return drawCard('League table', drawTable('League table', headings, rows, { isRanked: true }));
  }
  const rows = teams.map(({ name, total, games, average, highTotal }, at) => [
    at + 1,
    html`<bdi>${name}</bdi>`,
    total,
    games,
    average,
    highTotal,
  ]);
  const headings = ['#', 'Team', 'Total', 'Games', 'Avg', 'High total'];
  return html`${rows.length > 0 && drawCard('Teams', drawTable('Teams', headings, rows, { isRanked: true }))}`;
}

function drawLastNight(view: View, nights: PlayedNight[]): Html {
  const last = nights.at(-1);
  if (!last) return html``;
  const paired = sortMatches(last.matches).filter(({ state }) => state !== 'unpaired');
  const results = paired.slice(0, MOST_RESULTS).map((match) => html`<li>${drawSentence(describeMatch(match))}</li>`);
  const games = last.tallies.reduce((sum, tally) => sum + tally.games, 0);
  const summary =
    results.length > 0
      ? html`<ul class="results">${results}</ul>`
      : html`<p>${formatCount(games, 'game')}, and no matches.</p>`;
  const link = html`<p class="screen"><a class="button" href="${linkTo('pageNight', view, { night: last.name })}">See every game of the night</a></p>`;
  return drawCard(`Last night: ${formatNight(last.name)}`, html`${summary}${link}`);
}

function drawAverages(view: View, season: Season, { players }: Standings): Html {
  if (players.length === 0)
    return drawCard(
      'Averages',
      html`<p>No games count ${view.from || view.to ? 'between these dates' : 'towards an average yet'}.</p>`,
    );
  const highGames = findHighGames(season);
  const rows = players.map(({ rank, name, team, average, handicap, games, highGame, highSeries, total }) => {
    const best = highGames.get(name);
    const who = html`${drawPlayerLink(view, name)}${team && html`<small><bdi>${team}</bdi></small>`}`;
    return [
      rank,
      who,
      average,
      handicap,
      games,
      best?.entry.score === highGame ? drawScoreLink(best) : highGame,
      highSeries,
      total,
    ];
  });
  const headings = [
    '#',
    'Player',
    'Avg',
    'Hcp',
    html`<abbr title="Games">Gms</abbr>`,
    'High game',
    'High series',
    'Total',
  ];
  return drawCard('Averages', drawTable('Averages', headings, rows, { isRanked: true }), 'long');
}

/** A warning about two sheets starts with their names, and gets a link to each. */
function drawWarnings({ submissions }: Season, { warnings }: Standings): Html {
  const items = warnings.map((warning) => {
    const first = submissions.find(({ source }) => warning.startsWith(`${printable(source)} and `));
    const second = first && submissions.find(({ source }) => warning.includes(` and ${printable(source)} `));
    const links =
      second &&
      html` <span class="screen">Open <a href="${linkToSheet(first)}">the first sheet</a> or <a href="${linkToSheet(second)}">the second</a>.</span>`;
    return html`<li>${drawSentence(warning)}${links}</li>`;
  });
  return html`<ul class="notes">${items}</ul>`;
}

function drawNights(view: View, nights: PlayedNight[]): Html {
  const links = nights
    .slice(-MOST_NIGHTS)
    .map(
      ({ name }) =>
        html`<a class="button" href="${linkTo('pageNight', view, { night: name })}">${formatNight(name)}</a>`,
    );
  return html`${links.length > 1 && drawCard(nights.length > MOST_NIGHTS ? 'The latest nights' : 'Every night', html`<p class="actions">${links.reverse()}</p>`, 'screen')}`;
}
