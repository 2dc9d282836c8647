import { DEFAULT_GAME, DEFAULT_LEAGUE, standingsOf } from '@glibwon/core';
import type { Context } from 'hono';
import { html } from 'hono/html';
import { leaguesPage, levelsPage, nightsOf } from '../../shared/catalogue.ts';
import { hallOfFame } from '../../shared/hall.ts';
import { gameOf } from '../../shared/item.ts';
import type { Table } from '../../shared/table.ts';
import type { Route } from '../parts.ts';
import { HttpProblem } from '../problem.ts';
import { pageQuery, parameters } from '../queries.ts';
import { entrySection } from './entry.ts';
import { type Answer, answerForm } from './form.ts';
import { pageReply } from './frame.ts';
import { hallSection, leagueChoice, levelName, levelsSection, picker, standingsSection } from './lists.ts';
import { playerSection } from './player.ts';
import { type Html, linkTo, type View } from './view.ts';

/** Each league or level offered costs a query. Any other is still there by its link. */
const OFFERED = { limit: 50 };

/** Both `GET /` and its form's `POST /`. */
export const page: Route = async (c, parts) => {
  let view: View;
  try {
    view = parameters(pageQuery, c.req.query());
  } catch (error) {
    if (!(error instanceof HttpProblem)) throw error;
    return notice(c, { game: DEFAULT_GAME.name }, 400, 'This link is not right', error.message);
  }
  if (c.req.method === 'POST') return overview(c, parts.table, view, await answerForm(c.req, parts, view.game));
  if (!view.player) return overview(c, parts.table, view);

  const { player, league = DEFAULT_LEAGUE } = view;
  const section = playerSection({ ...view, player }, await nightsOf(parts.table, { ...view, league }));
  return section
    ? pageReply(c, view, player, section)
    : notice(c, view, 404, 'No such player', `${player} has no games in league ${league}.`);
};

function notice(c: Context, view: View, status: number, title: string, text: string): Promise<Response> {
  const main = html`<h1>${title}</h1><p class="card">${text} <a href="${linkTo({ ...view, player: undefined })}">See the hall of fame</a>.</p>`;
  return pageReply(c, view, title, main, status);
}

async function overview(c: Context, table: Table, view: View, answer?: Answer): Promise<Response> {
  const game = gameOf(view);
  const { found: leagues } = await leaguesPage(table, OFFERED);
  const lists = await (game.kind === 'team' ? teamLists : levelLists)(table, view, leagues);
  const where = view.league ?? 'All leagues';
  const main = html`<div id="lists"><div class="top"><h1><bdi>${where}</bdi><small>${game.title}${lists.subtitle}</small></h1>${lists.picker}</div>
<div class="columns">${lists.sections}</div></div>
${entrySection(view, game, answer?.typed, answer?.verdict)}`;
  return pageReply(c, view, `${where} · ${game.title}`, main, answer?.status);
}

interface Lists {
  subtitle?: Html | undefined;
  picker: Html | undefined;
  sections: Html[];
}

async function teamLists(table: Table, view: View, leagues: string[]): Promise<Lists> {
  const league = view.league ?? (leagues.length === 1 ? leagues[0] : undefined);
  const [entries, nights] = await Promise.all([
    hallOfFame(table, { ...view, level: undefined }),
    league ? nightsOf(table, { ...view, league }) : [],
  ]);
  const standings = league
    ? standingsSection({ ...view, league }, standingsOf(nights, view))
    : leagueChoice(view, leagues);
  return {
    picker: picker(view, leagues, []),
    sections: [hallSection({ ...view, level: undefined }, entries), standings],
  };
}

async function levelLists(table: Table, asked: View, leagues: string[]): Promise<Lists> {
  const { found: levels } = await levelsPage(table, asked, OFFERED);
  const view = { ...asked, level: asked.level ?? levels[0]?.level };
  const entries = view.level ? await hallOfFame(table, view) : [];
  const chosen = levels.find(({ level }) => level === view.level);
  return {
    subtitle: chosen && html` · <bdi>${levelName(chosen)}</bdi>`,
    picker: picker(view, leagues, levels),
    sections: [hallSection(view, entries), levelsSection(view, levels)],
  };
}
