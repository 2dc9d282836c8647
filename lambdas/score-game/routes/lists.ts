// The routes that list many submissions or scores.
import {
  checkListName,
  computeStandings,
  formatHall,
  formatHighScoresFile,
  formatStandings,
  formatStandingsCsv,
} from '@glibwon/core';
import { listLeagues, listLevels, listSubmissions, readHall, readLeagueScores } from '../../shared/table/queries.ts';
import type { Route } from '../dependencies.ts';
import {
  encodeCursor,
  hallQuery,
  leaguesQuery,
  levelsQuery,
  readParameters,
  standingsQuery,
  submissionsQuery,
} from '../parameters.ts';
import { HttpProblem } from '../problem.ts';
import { wantsText } from '../request.ts';

export const getHallOfFame: Route = async (c, { table }) => {
  const { format = wantsText(c) ? 'text' : 'json', ...list } = readParameters(hallQuery, c.req.query());
  const mismatch = checkListName(list);
  if (mismatch) throw new HttpProblem(400, `${mismatch} GET /levels lists the levels.`);
  const entries = await readHall(table, list);
  return format === 'json'
    ? c.json({ entries })
    : c.text(format === 'text' ? formatHall(entries) : formatHighScoresFile(entries));
};

export const getGames: Route = async (c, { table }) => {
  const { league, game, ...paging } = readParameters(submissionsQuery, c.req.query());
  const { found, next } = await listSubmissions(table, { league, game }, paging);
  return c.json({
    submissions: found.map(({ summary }) => ({ id: summary.source, ...summary })),
    next: encodeCursor(next),
  });
};

export const getLeagues: Route = async (c, { table }) => {
  const { found, next } = await listLeagues(table, readParameters(leaguesQuery, c.req.query()));
  return c.json({ leagues: found, next: encodeCursor(next) });
};

export const getLevels: Route = async (c, { table }) => {
  const query = readParameters(levelsQuery, c.req.query());
  const { found, next } = await listLevels(table, query, query);
  return c.json({ levels: found, next: encodeCursor(next) });
};

export const getStandings: Route = async (c, { table }) => {
  const { format = wantsText(c) ? 'text' : 'json', ...query } = readParameters(standingsQuery, c.req.query());
  const found = computeStandings(await readLeagueScores(table, query), query);
  if (format !== 'csv') return format === 'json' ? c.json(found) : c.text(formatStandings(found));
  // The file's name is fixed, which keeps a league's name out of the headers.
  const headers = {
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': 'attachment; filename="standings.csv"',
  };
  return c.body(formatStandingsCsv(found), 200, headers);
};
