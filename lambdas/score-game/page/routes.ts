// Each view's route. `/` also opens any view that its query names, so that every link once shared still works.
import { DEFAULT_GAME, DEFAULT_LEAGUE, requireGame } from '@glibwon/core';
import * as v from 'valibot';
import type { PageName } from '../../shared/blueprint.ts';
import { level, playerName } from '../parameters.ts';
import type { Route } from '../route.ts';
import { pageEnter } from './enter.ts';
import { VIEW } from './filter.ts';
import { pageForm } from './form.ts';
import { definePage } from './frame.ts';
import { pageLeague, showLeague } from './league.ts';
import { pageLeagues, showLeagues } from './leagues.ts';
import { pageLevel, showLevel } from './level.ts';
import { pageNight } from './night.ts';
import { pagePlayer, showPlayer } from './player.ts';
import { pageChange, pageSheet } from './sheet.ts';

const page = definePage({
  summary: 'The web page: the league with the latest scores',
  parameters: { ...VIEW, level: v.optional(level), player: v.optional(playerName('Whose page to show.')) },
  problems: [404],
  show(call) {
    const { league, game, player } = call.given;
    if (player)
      return showPlayer({
        ...call,
        given: { ...call.given, league: league ?? DEFAULT_LEAGUE, game: game ?? DEFAULT_GAME.name, player },
      });
    if (game && requireGame(game).kind === 'level') return showLevel({ ...call, given: { ...call.given, game } });
    return game && !league ? showLeagues(call) : showLeague(call);
  },
});

export const PAGES: Record<PageName, Route> = {
  ...{ page, pageLeagues, pageLeague, pageNight, pagePlayer, pageLevel },
  ...{ pageSheet, pageEnter, pageForm, pageChange },
};
