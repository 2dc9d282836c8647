// Works out which finished matches a write will change, by playing the season with it, before it is written.
import * as core from '@glibwon/core';
import { type Effect, packEffect } from '../table/effect.ts';
import { activeRules, activeSubmission, type Item, type Submission, unpackEntries } from '../table/item.ts';
import { LeagueReader } from '../table/league-reader.ts';
import { isSamePacked } from '../table/packing.ts';
import type { AddEffect, Store } from '../table/record.ts';
import { toLeagueCard } from './lists.ts';
import { chooseRules } from './rules.ts';
import { findSeason, foresee, SeasonTooLarge, unpack } from './season-cache.ts';

/** Two playings of a larger season would not fit in a function's memory, nor many in its time. */
const MOST_GAMES_COMPARED = 100_000;
const MOST_SHARES = 5;

/** One season, and how the write changes what it is played from. */
type Trial = { reader: LeagueReader; game: string; apply(league: core.League): core.League };

/** `sheets` is how many are being sent together, since they share the time that there is. */
export function withEffects<Caller extends Store>(store: Caller, sheets = 1): Caller & { addEffect: AddEffect } {
  const mostGames = MOST_GAMES_COMPARED / Math.min(sheets, MOST_SHARES);
  const addEffect: AddEffect = async (stored, { effect: _, ...next }) => {
    if (playsTheSame(stored, next)) return stored?.effect ? { ...next, effect: stored.effect } : next;
    const effect = await findEffect(store, stored, next, mostGames).catch((error): Effect => {
      // A write must not depend on a season that cannot be read, or nothing could mend that season.
      if (!(error instanceof SeasonTooLarge)) store.log.failure(error);
      return { results: [], count: null };
    });
    return effect.count === 0 ? next : { ...next, effect: packEffect(effect) };
  };
  return { ...store, addEffect };
}

function playsTheSame(a: Item | undefined, b: Item): boolean {
  const identify = (item: Item | undefined): string => {
    const sheet = activeSubmission(item);
    return JSON.stringify([activeRules(item)?.place, sheet?.place, sheet?.summary.date, sheet?.summary.changedAt]);
  };
  return identify(a) === identify(b) && isSamePacked(activeSubmission(a)?.totals, activeSubmission(b)?.totals);
}

async function findEffect({ table }: Store, stored: Item | undefined, next: Item, mostGames: number): Promise<Effect> {
  const ofRules = await listRulesTrials(table, stored, next);
  const trials = [...ofRules, ...(await listSheetTrials(table, stored, next))];
  const results: core.ChangedResult[] = [];
  const positionRounds = new Set<string>();
  for (const { reader, game, apply } of trials) {
    const before = await findSeason(reader, game);
    if (!before.nights.some(({ matches }) => matches.some(core.isDecided))) continue;
    if (core.sumOf(before.submissions, ({ entries }) => entries.length) > mostGames)
      return { results: [], count: null };
    for (const [night, pairs] of Object.entries(before.rules.schedule))
      if (pairs === 'position') positionRounds.add(night);
    const changed = core.findChangedResults(before, foresee(table, apply(before.stored), before));
    results.push(...changed.map((result) => (ofRules.length > 1 ? { ...result, game } : result)));
  }
  return { results, count: results.length, remedy: chooseRemedy(stored, next, results, positionRounds) };
}

async function listSheetTrials(table: Store['table'], stored: Item | undefined, next: Item): Promise<Trial[]> {
  const saved = activeSubmission(next);
  const sheets = [activeSubmission(stored), saved].filter((sheet) => sheet !== undefined).filter(mayAffectMatches);
  const trials = [...new Map(sheets.map((sheet) => [sheet.gameLeague, sheet])).values()].map(
    async (sheet): Promise<Trial> => {
      const added = saved?.totals && saved.gameLeague === sheet.gameLeague ? [unpack(saved, saved.totals)] : [];
      const apply = (league: core.League): core.League => {
        const others = league.submissions.filter(({ digest }) => digest !== sheet.shortlist.digest);
        const inOrder = [...others, ...added].sort(
          (a, b) => a.acceptedAt - b.acceptedAt || core.compareTexts(a.digest, b.digest),
        );
        return { ...league, submissions: inOrder };
      };
      return { reader: await LeagueReader.open(table, sheet.summary.league), game: sheet.game, apply };
    },
  );
  return Promise.all(trials);
}

/** A sheet with no team still counts in its players' averages, but only for the nights after it. */
function mayAffectMatches(sheet: Submission): boolean {
  return unpackEntries(sheet).some((entry) => entry.team !== null || core.isStated(entry));
}

/** Rules hold for every game that the league plays. */
async function listRulesTrials(table: Store['table'], stored: Item | undefined, next: Item): Promise<Trial[]> {
  const file = activeRules(next) ?? activeRules(stored);
  if (!file) return [];
  const { league, door, source } = file.summary;
  const reader = await LeagueReader.open(table, league);
  const others = (await reader.listRules()).filter(({ summary }) => summary.door !== door || summary.source !== source);
  const files = activeRules(next) ? [...others, file].sort((a, b) => core.compareTexts(a.place, b.place)) : others;
  const rules = chooseRules(files, league);
  const games = toLeagueCard(await reader.readSummary()).games.map(({ game }) => game);
  const played = core.listGameNames('team').filter((game) => games.includes(game));
  return played.map((game) => ({ reader, game, apply: (earlier) => ({ ...earlier, rules }) }));
}

function chooseRemedy(
  stored: Item | undefined,
  next: Item,
  results: core.ChangedResult[],
  positionRounds: Set<string>,
): Effect['remedy'] {
  if (activeRules(next)) return 'amendments';
  const sheet = activeSubmission(next) ?? activeSubmission(stored);
  if (!sheet) return undefined;
  const entries = unpackEntries(sheet);
  const ownNights = new Set(entries.map((entry) => core.nameNight(entry, sheet.summary.date)));
  const ofOtherNights = results.filter(({ night }) => !ownNights.has(night));
  const isNew = !activeSubmission(stored) && !stored?.withdrawn;
  if (isNew && ofOtherNights.length > 0 && !entries.some(({ bowled }) => bowled)) return 'bowled';
  return ofOtherNights.some(({ night, after }) => !after && positionRounds.has(night)) ? 'pairs' : undefined;
}
