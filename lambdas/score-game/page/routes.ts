import { DEFAULT_LEAGUE, requireGame } from '@glibwon/core';
import { html } from 'hono/html';
import { readStandings } from '../../shared/season.ts';
import { readLeagueScores } from '../../shared/table/league.ts';
import { listLeagues, listLevels, readHall } from '../../shared/table/queries.ts';
import type { Table } from '../../shared/table/table.ts';
import { defineRoute, type Answer as Reply } from '../route.ts';
import { type Answer, answerForm } from './form.ts';
import { entrySection } from './form-view.ts';
import { pageReply } from './frame.ts';
import { hallSection, leagueChoice, levelName, levelsSection, picker, standingsSection } from './lists.ts';
import { playerSection } from './player.ts';
import { type Html, linkTo, pageQuery, type View } from './view.ts';

/** Each league or level offered costs a query. Any other is still there by its link. */
const OFFERED = { limit: 50 };

const page = defineRoute({
  summary: 'The web page',
  parameters: pageQuery.entries,
  problems: [404],
  async answer({ table, given: view, access }) {
    if (!view.player) return overview(table, view, access.league);
    const { player, league = DEFAULT_LEAGUE } = view;
    const section = playerSection({ ...view, player }, await readLeagueScores(table, { ...view, league }));
    return section
      ? pageReply(view, player, section)
      : notice(view, 404, 'No such player', `${player} has no games in league ${league}.`);
  },
});

const pageForm = defineRoute({
  summary: "The web page's own form",
  parameters: pageQuery.entries,
  body: 'form',
  problems: [403, 422],
  answer: async (call) => overview(call.table, call.given, call.access.league, await answerForm(call, call.given.game)),
});

export const PAGES = { page, pageForm };

function notice(view: View, status: number, title: string, text: string): Promise<Reply<never>> {
  const main = html`<h1>${title}</h1><p class="card">${text} <a href="${linkTo({ ...view, player: undefined })}">See the hall of fame</a>.</p>`;
  return pageReply(view, title, main, status);
}

async function overview(table: Table, view: View, only: string | undefined, answer?: Answer): Promise<Reply<never>> {
  const game = requireGame(view.game);
  const { found: leagues } = await listLeagues(table, OFFERED, only);
  const lists = await (game.kind === 'team' ? teamLists : levelLists)(table, view, leagues);
  const where = view.league ?? 'All leagues';
  const main = html`<div id="lists"><div class="top"><h1><bdi>${where}</bdi><small>${game.title}${lists.subtitle}</small></h1>${lists.picker}</div>
<div class="columns">${lists.sections}</div></div>
${entrySection(view, game, answer?.typed, answer?.result)}`;
  return pageReply(view, `${where} · ${game.title}`, main, answer?.status);
}

interface Lists {
  subtitle?: Html | undefined;
  picker: Html | undefined;
  sections: Html[];
}

async function teamLists(table: Table, view: View, leagues: string[]): Promise<Lists> {
  const league = view.league ?? (leagues.length === 1 ? leagues[0] : undefined);
  const [entries, found] = await Promise.all([
    readHall(table, { ...view, level: undefined }),
    league ? readStandings(table, { ...view, league, isOnlyLeague: true }) : undefined,
  ]);
  const standings = league && found ? standingsSection({ ...view, league }, found) : leagueChoice(view, leagues);
  return {
    picker: picker(view, leagues, []),
    sections: [hallSection({ ...view, level: undefined }, entries), standings],
  };
}

async function levelLists(table: Table, asked: View, leagues: string[]): Promise<Lists> {
  const { found: levels } = await listLevels(table, asked, OFFERED);
  const view = { ...asked, level: asked.level ?? levels[0]?.level };
  const entries = view.level ? await readHall(table, view) : [];
  const chosen = levels.find(({ level }) => level === view.level);
  return {
    subtitle: chosen && html` · <bdi>${levelName(chosen)}</bdi>`,
    picker: picker(view, leagues, levels),
    sections: [hallSection(view, entries), levelsSection(view, levels)],
  };
}
