// The routes that list many submissions or scores.
import { checkListName, formatHall, formatHighScoresFile } from '@glibwon/core';
import { listLeagues, listLevels, listSubmissions, readHall } from '../../shared/table/queries.ts';
import type { Route } from '../dependencies.ts';
import { encodeCursor, hallQuery, leaguesQuery, levelsQuery, readParameters, submissionsQuery } from '../parameters.ts';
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
