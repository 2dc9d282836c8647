// Lets a visitor choose the days and the handicap, and says when they have.
import { HANDICAP } from '@glibwon/core';
import type { Rules } from '@glibwon/core/schemas';
import { html } from 'hono/html';
import * as v from 'valibot';
import type { RouteName } from '../../shared/blueprint.ts';
import { game, handicap, league, period } from '../parameters.ts';
import { linkTo, type View } from './links.ts';
import { drawCard, formatNight, type Html } from './parts.ts';

export const VIEW = { league: v.optional(league), game: v.optional(game), ...period, ...handicap };

/** `more` is whatever else the view's address needs. */
export function drawFilterNotice(page: RouteName, view: View, more = {}): Html {
  const { from, to, base, percent } = view;
  const days = [from && `from ${formatNight(from)}`, to && `up to ${formatNight(to)}`].filter(Boolean).join(' ');
  const notice = (text: string, undo: string, cleared: View): Html =>
    html`<p class="notice">${text} <a href="${linkTo(page, { ...view, ...cleared }, more)}">${undo}</a></p>`;
  return html`${days && notice(`Only games ${days} are counted.`, 'Show the whole season', { from: undefined, to: undefined })}
${(base ?? percent) !== undefined && notice("This is a trial handicap, not the league's own.", "Use the league's", { base: undefined, percent: undefined })}`;
}

export function drawFilterForm(view: View, rules: Rules): Html {
  const number = (label: string, name: 'base' | 'percent', most: number): Html =>
    html`<label>${label} <input type="number" name="${name}" min="0" max="${most}" value="${view[name]}" placeholder="${rules.handicap[name]}"></label>`;
  const form = html`<form class="fields" action="${linkTo('pageLeague')}">
<input type="hidden" name="league" value="${view.league}"><input type="hidden" name="game" value="${view.game}">
<label>From <input type="date" name="from" value="${view.from}"></label><label>To <input type="date" name="to" value="${view.to}"></label>
${number('Handicap base', 'base', HANDICAP.mostBase)}${number('Handicap percent', 'percent', HANDICAP.mostPercent)}
<button>Filter</button></form>`;
  return drawCard('Part of the season, or another handicap', form, 'screen');
}
