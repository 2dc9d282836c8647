import { DEFAULT_GAME } from '@glibwon/core';
import type { html } from 'hono/html';
import * as v from 'valibot';
import { game, handicap, league, level, period, playerName } from '../parameters.ts';

/** Everything interpolated into `html` is escaped, so a name can only ever be text. */
export type Html = ReturnType<typeof html>;

export const pageQuery = v.object({
  game: v.optional(game, DEFAULT_GAME.name),
  league: v.optional(league),
  level: v.optional(level),
  player: v.optional(playerName('Whose page to show.')),
  ...period,
  ...handicap,
});

/** What the page is showing. It is all in the address, so every view has a link to share. */
export type View = v.InferOutput<typeof pageQuery>;

export function linkTo(view: Partial<View> & { format?: string }, path = '/'): string {
  const given = Object.entries(view).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
