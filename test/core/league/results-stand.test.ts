// Plays random seasons forward, day by day. No ordinary event may change a finished result, and a correction says just what it did.
import { addDays, findChangedResults, makeRecap, makeRules, makeSchedule, playSeason } from '@glibwon/core';
import { expect, test } from 'vitest';
import { dice } from '../../support/dice.ts';
import { standingsOf } from '../../support/league.ts';
import { casesOf } from '../../support/thorough.ts';

const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs', 'Eels', 'Fish'];
const START = '2027-01-05';
const WEEKS = 8;

/** Each finished match's points, read from the recaps as a user would. */
function listResults({ nights }) {
  const results = new Map();
  for (const { night, teams } of nights.map(makeRecap)) {
    for (const { name, against, points } of teams.filter((team) => team.points !== null)) {
      const names = [name, against ?? []].flat().sort();
      const result = results.get(`${night} ${names}`) ?? { night, teams: names, points: [] };
      result.points[names.indexOf(name)] = points;
      results.set(`${night} ${names}`, result);
    }
  }
  return results;
}

function subtract(before, after) {
  const now = listResults(after);
  return [...listResults(before)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, { night, teams, points }]) => ({ night, teams, before: points, after: now.get(key)?.points ?? null }))
    .filter((each) => String(each.before) !== String(each.after));
}

class League {
  today = START;
  sheets = new Map();
  /** The matches that were put off, each with the day when it will be bowled. */
  postponed = [];
  seen = new Set();

  constructor(seed) {
    this.seed = seed;
    this.dice = dice(seed);
    this.squads = Object.fromEntries(TEAMS.map((team) => [team, [`${team} One`, `${team} Two`]]));
    const nights = Array.from({ length: WEEKS }, (_, week) => {
      const turned = [TEAMS[0], ...TEAMS.slice(1).map((_, at) => TEAMS[1 + ((at + week) % 5)])];
      return [
        addDays(START, 7 * week),
        week % 4 === 3 ? 'position' : [0, 1, 2].map((at) => [turned[at], turned[5 - at]]),
      ];
    });
    this.written = {
      schedule: Object.fromEntries(nights),
      splits: [addDays(START, 28)],
      teams: Object.fromEntries(TEAMS.map((team) => [team, {}])),
      players: Object.fromEntries(TEAMS.map((team) => [`${team} One`, { team, average: 150 }])),
      points: { playerGame: this.pick([0, 1]) },
      ...(this.chance(50) && { games: 3 }),
      amendments: [],
      rollOffs: [],
    };
    this.rules = makeRules('l', this.written);
    this.season = this.play();
  }

  number = (below) => this.dice.below(below);
  chance = (percent) => this.number(100) < percent;
  pick = (list) => list[this.number(list.length)];
  play = (earlier) =>
    playSeason({ rules: this.rules, submissions: [...this.sheets.values()], today: this.today }, {}, earlier);
  hasSheetsFrom = (date, teams = TEAMS) =>
    [...this.sheets.values()].some(
      ({ entries: [first], isSlip }) => !isSlip && first.date >= date && teams.includes(first.team),
    );

  /** Gives the finished results that the change altered. */
  change(what, make) {
    const before = this.season;
    const text = JSON.stringify(this.written);
    make();
    if (JSON.stringify(this.written) !== text) this.rules = makeRules('l', structuredClone(this.written));
    this.season = this.play(before);
    this.seen.add(what);
    const changed = findChangedResults(before, this.season);
    expect(changed, what).toEqual(subtract(before, this.season));
    return changed;
  }

  happen(what, make) {
    expect(this.change(what, make), `${what} on ${this.today}, with seed ${this.seed}`).toEqual([]);
  }

  makeSheet(team, date, more = {}) {
    const entries = this.squads[team].flatMap((name, place) =>
      [1, 2, 3].map((number) => {
        const isBlind = place === 1 && this.chance(5);
        return {
          kind: isBlind ? 'blind' : 'given',
          score: isBlind ? null : 100 + this.number(120),
          name,
          team,
          date,
          number,
          ...more,
        };
      }),
    );
    const source = `${team} ${date}`;
    const time = Date.parse(this.today) + this.sheets.size;
    return {
      door: 'api',
      source,
      digest: source,
      date: this.today,
      acceptedAt: time,
      changedAt: time,
      changedBy: { role: 'captain', team },
      entries,
    };
  }

  bowl(what, night, pair, steps = night > START && this.chance(30) ? [1, 3] : [3]) {
    const bowled = night === this.today ? undefined : this.today;
    const namesOpponent = this.chance(50);
    const sheets = pair.flatMap((team, at) => {
      const against = namesOpponent
        ? { team: pair[1 - at] === 'bye' ? null : pair[1 - at], forfeits: false }
        : undefined;
      return team === 'bye' ? [] : this.makeSheet(team, night, { bowled, against });
    });
    for (const games of steps) {
      for (const sheet of sheets)
        this.happen(what, () =>
          this.sheets.set(sheet.source, { ...sheet, entries: sheet.entries.filter(({ number }) => number <= games) }),
        );
    }
  }

  listOpenMatches(night) {
    const { matches } = makeSchedule(this.season).nights.find((each) => each.night === night);
    return matches.map(({ teams }) => teams).filter(([team]) => !this.sheets.has(`${team} ${night}`));
  }

  playDay() {
    const { today, written } = this;
    const coming = Object.keys(written.schedule).filter((date) => date > today);
    for (const { night, pair } of this.postponed.filter(({ day }) => day === today))
      this.bowl('a make-up', night, pair);
    if (written.schedule[today]) this.playNight();
    else if (coming.length > 0 && this.chance(30)) this.pick(EVENTS)(this, coming);
    this.today = addDays(today, 1);
  }

  playNight() {
    for (const [at, pair] of this.listOpenMatches(this.today).entries()) {
      if (at === 0 || this.chance(80)) this.bowl('a match', this.today, pair);
      else this.postponed.push({ night: this.today, pair, day: addDays(this.today, 1 + this.number(16)) });
    }
  }
}

const EVENTS = [
  function preBowl(league, coming) {
    const night = league.pick(coming.slice(0, 2));
    const [pair] = league.listOpenMatches(night);
    if (pair && league.written.schedule[night] !== 'position') league.bowl('a pre-bowl', night, pair);
  },
  function amend(league, coming) {
    const from = coming.find((date) => !league.hasSheetsFrom(date));
    const keys = league.pick([
      { handicap: { base: 180 + league.number(60) } },
      { blind: 20 },
      { points: { game: 2 } },
      { bye: 'win' },
    ]);
    if (from) league.happen('an amendment', () => league.written.amendments.push({ from, ...keys }));
  },
  function replacePlayer(league) {
    const team = league.pick(TEAMS);
    const [name] = league.squads[team].splice(league.number(2), 1, `Newcomer ${league.today}`);
    const { average } = league.written.players[name] ?? {};
    league.happen('a player who leaves', () =>
      Object.assign(league.written.players, { [name]: { average, formerTeams: [team] } }),
    );
  },
  function dropTeam(league, [next]) {
    const team = league.pick(TEAMS);
    if (league.seen.has('a team that leaves') || league.hasSheetsFrom(next, [team])) return;
    league.happen('a team that leaves', () => Object.assign(league.written.teams[team], { left: next }));
  },
  function snow(league, [next]) {
    if (league.hasSheetsFrom(next) || league.seen.has('a snow week')) return;
    const move = (date) => (date >= next ? addDays(date, 7) : date);
    const moveDates = (text) => text.replace(/\d{4}-\d\d-\d\d(?=")/g, move);
    const { players, ...dated } = league.written;
    league.happen('a snow week', () => Object.assign(league.written, JSON.parse(moveDates(JSON.stringify(dated)))));
  },
  function rollOff(league, [next]) {
    const teams = TEAMS.slice(0, 2);
    if (league.hasSheetsFrom(next, teams)) return;
    league.happen('a roll-off', () => league.written.rollOffs.push({ night: league.today, teams }));
    league.bowl('a roll-off', league.today, teams, [1]);
  },
  function slip(league, [next]) {
    const team = league.pick(TEAMS);
    // A slip may hold its own team's match, so it is made on a night that the team has still to bowl.
    const owed = league.postponed.find(({ pair, day }) => pair.includes(team) && day > league.today);
    const date = owed?.night ?? next.replace('2027', '2062');
    const against = {
      team: league.pick([null, ...TEAMS.filter((other) => other !== team && !owed?.pair.includes(other))]),
      forfeits: false,
    };
    if (owed?.pair.includes('bye')) return;
    const sheet = league.makeSheet(team, date, { against, bowled: owed && league.today });
    const source = `${sheet.source} slip`;
    league.happen("a captain's slip", () =>
      league.sheets.set(source, { ...sheet, source, digest: source, isSlip: true }),
    );
    if (owed) league.happen('a slip that is withdrawn', () => league.sheets.delete(source));
  },
];

const CORRECTIONS = [
  (league, sheet) => league.sheets.delete(sheet.source),
  (league, sheet) =>
    league.sheets.set(sheet.source, { ...sheet, entries: sheet.entries.with(0, { ...sheet.entries[0], score: 300 }) }),
  (league, sheet) =>
    league.sheets.set(sheet.source, {
      ...sheet,
      entries: sheet.entries.map((entry) => ({ ...entry, bowled: undefined })),
    }),
  (league) => Object.assign(league.written, { handicap: { percent: 50 + league.number(50) } }),
  (league) => league.written.amendments.pop(),
  (league) => delete league.written.players['Ants One'],
];

test('no ordinary event changes a finished result, and each correction says exactly which it changed', () => {
  const seen = new Set();
  let corrected = 0;
  for (let seed = 0; seed < Number(process.env.SEASONS ?? casesOf(24)); seed++) {
    const league = new League(seed);
    while (league.today < addDays(START, 7 * WEEKS + 28)) league.playDay();
    for (const what of league.seen) seen.add(what);
    for (const correct of CORRECTIONS)
      corrected += league.change('a correction', () =>
        correct(league, league.pick([...league.sheets.values()])),
      ).length;

    const shuffled = playSeason({
      rules: league.rules,
      submissions: [...league.sheets.values()].reverse(),
      today: league.today,
    });
    expect([standingsOf(shuffled), listResults(shuffled)]).toEqual([
      standingsOf(league.season),
      listResults(league.season),
    ]);
  }
  expect([seen.size, corrected > 0]).toEqual([10, true]);
});
