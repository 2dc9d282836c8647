// Random histories through the real handlers and dynalite, against a map of what ought to count.
// HISTORIES=1000 runs more. The seed fixes what is done; how concurrent calls interleave is up to the machine.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { dice } from '../../../support/dice.ts';
import { BAD, count, game } from '../../../support/samples.ts';
import { THOROUGH } from '../../../support/thorough.ts';
import { workbench } from '../../../support/workbench.ts';

const LEAGUES = ['mon', 'tue'];
const KEYS = LEAGUES.flatMap((league) => ['0.txt', '1.txt', '2.txt', 'league.yaml'].map((name) => `${league}/${name}`));
const IDS = count(8).map((n) => `id${n}`);
const ROUNDS = 3;
const STEPS = 14;
/** Only team C plays in this week, and its sheets are all copies of each other, or clash. */
const REPEATED_WEEK = 2;

class History {
  /** By source: the games that count, and the time first accepted once the model has seen it. */
  counting = new Map();
  /** By league: the handicap's base in the rules file that counts. */
  bases = new Map();
  bucket = new Map();
  undelivered = [];
  delivered = [];
  underWay = [];
  lastPut = new Map();
  lastDeletion = new Map();
  apiTurn = new Map();

  constructor(bench, seed) {
    Object.assign(this, { bench, roll: dice(seed), serial: 0 });
  }

  /** Few distinct scores, so that ties are the rule. */
  newVersion(source, league) {
    if (source.endsWith('.yaml')) {
      this.bases.set(league, this.roll.below(6));
      return `handicap: {base: ${this.bases.get(league)}, percent: 100}\nlineup: any`;
    }
    // A correction keeps its night and its team, as another night's or another team's sheet would be refused.
    const earlier = this.counting.get(source);
    const week = earlier?.week ?? this.roll.pick([0, 1, REPEATED_WEEK, REPEATED_WEEK]);
    const team = earlier?.team ?? (week === REPEATED_WEEK ? 'C' : this.roll.pick(['A', 'B']));
    const version = this.roll.below(2);
    const games =
      team === 'C'
        ? [this.roll.below(7), version, version].map((score) => ({ name: 'Cy', score, source }))
        : count(this.roll.pick([1, 1, 2, 3, 12])).map(() => ({ name: `P${this.serial++}`, score: this.roll.below(6) }));
    const { since = this.roundBegan, acceptedAt } = earlier ?? {};
    this.counting.set(source, { source, league, team, week, games, version, since, acceptedAt });
    const top = [`Week: ${week}`, team, `Lane: ${team === 'A' ? 1 : 2}`];
    return [...top, ...games.map(({ name, score }) => game(name, score))].join('\n');
  }

  step() {
    const { roll } = this;
    const key = roll.pick([...KEYS, KEYS[0], KEYS[0], KEYS[0]]);
    const action = roll.pick([
      'good',
      'good',
      'good',
      'bad',
      'delete',
      'delete and spoil',
      'api',
      'api',
      'deliver',
      'deliver',
      'repeat',
    ]);
    return action === 'delete and spoil'
      ? this.act('delete', key).then(() => this.act('bad', key))
      : this.act(action, key);
  }

  async act(action, key) {
    const { bench, roll } = this;
    if (action === 'good') {
      this.bucket.set(key, this.newVersion(key, key.slice(0, 3)));
      this.lastPut.set(key, await bench.put(key, this.bucket.get(key)));
      this.undelivered.push(this.lastPut.get(key));
    } else if (action === 'bad') {
      // A version overwritten before it is read may never count, so the one that is to stand is read first.
      if (this.lastPut.has(key)) await this.deliverLastPut(key);
      this.bucket.set(key, `${BAD}# ${this.serial++}`);
      this.undelivered.push(await bench.put(key, this.bucket.get(key)));
    } else if (action === 'delete') {
      for (const map of [this.bucket, this.counting, this.lastPut]) map.delete(key);
      if (key.endsWith('.yaml')) this.bases.delete(key.slice(0, 3));
      this.lastDeletion.set(key, await bench.delete(key));
      this.undelivered.push(this.lastDeletion.get(key));
    } else if (action === 'api') this.callApi(roll.pick(IDS));
    else if (action === 'deliver') this.deliverAny(this.undelivered);
    else this.deliverAny([...this.delivered]);
  }

  /** Another night's sheet is refused until the deletion that came before it is known. */
  async deliverLastPut(key) {
    await this.bench.deliver(this.lastPut.get(key));
    if ((await this.bench.report(key))?.errors?.[0].code !== 'other-night') return;
    await this.bench.deliver(this.lastDeletion.get(key));
  }

  callApi(id) {
    const kind = this.roll.pick(['good', 'good', 'good', 'bad', 'delete']);
    const league = this.counting.get(id)?.league ?? this.roll.pick(LEAGUES);
    if (kind === 'delete') this.counting.delete(id);
    const body = kind === 'good' ? this.newVersion(id, league) : kind === 'bad' ? BAD : undefined;
    const statuses = { good: [200, 201], bad: [422], delete: [204, 404] }[kind];
    const call = async () =>
      expect(statuses).toContain(
        (await this.bench.api(body ? 'PUT' : 'DELETE', `/games/${id}?league=${league}`, body)).status,
      );
    this.apiTurn.set(id, (this.apiTurn.get(id) ?? Promise.resolve()).then(call));
    this.underWay.push(this.apiTurn.get(id));
  }

  deliverAny(events) {
    const [event] = events.splice(this.roll.below(events.length || 1), 1);
    if (!event) return;
    this.delivered.push(event);
    this.underWay.push(this.bench.deliver(event));
  }

  async finish() {
    while (this.undelivered.length > 0) this.deliverAny(this.undelivered);
    await Promise.all(this.underWay.splice(0));
  }

  /** A new submission's time depends on delivery, but lies in this round, and never moves until a deletion. */
  async checkTimes() {
    for (const expected of this.counting.values()) {
      const item = await this.bench.table.read({
        door: IDS.includes(expected.source) ? 'api' : 'upload',
        source: expected.source,
      });
      expected.changedAt = item.summary?.changedAt;
      expected.acceptedAt ??= item.shortlist?.acceptedAt;
      expect(item.shortlist?.acceptedAt, expected.source).toBe(expected.acceptedAt);
      expect(expected.acceptedAt, expected.source).toBeGreaterThan(expected.since);
    }
  }

  /** Two of three scores recur in any sheet of the same version. */
  isReplaced({ league, team, version, changedAt }) {
    const isCopy = (other) => other.league === league && other.team === 'C' && other.version === version;
    return team === 'C' && [...this.counting.values()].some((other) => isCopy(other) && other.changedAt > changedAt);
  }

  async checkNotes() {
    const repeated = [...this.counting.values()].filter(({ team }) => team === 'C');
    for (const each of repeated) {
      const { source, league } = each;
      const { notes } = await this.bench.get(IDS.includes(source) ? `/games/${source}` : `/uploads?key=${source}`);
      const standing = repeated.filter((other) => other.league === league && !this.isReplaced(other));
      const said = ['do not count', 'clash over', 'both count'].map((words) => notes.join().includes(words));
      expect(said, source).toEqual([this.isReplaced(each), standing.includes(each) && standing.length > 1, false]);
    }
  }

  async checkLists() {
    for (const league of ['', ...LEAGUES]) {
      const submissions = [...this.counting.values()].filter((each) => !league || each.league === league);
      const newestFirst = submissions
        .filter((each) => !this.isReplaced(each))
        .sort((a, b) => b.acceptedAt - a.acceptedAt)
        .flatMap(({ games }) => games.toReversed());
      expect(await this.bench.hall(`league=${league}`)).toMatchObject(
        newestFirst.sort((a, b) => b.score - a.score).slice(0, 10),
      );
      const listed = (await this.bench.get(`/games?league=${league}`)).submissions;
      expect(listed.map(({ id }) => id).sort()).toEqual(submissions.map(({ source }) => source).sort());
    }
  }

  /** Each player plays once, so their score is their average, and a match is one game and its total. */
  async checkTables() {
    for (const league of LEAGUES) {
      const [base, percent] = this.bases.has(league) ? [this.bases.get(league), 100] : [220, 90];
      const withHandicap = ({ score }) => score + Math.max(0, Math.floor(((base - score) * percent) / 100));
      const won = {};
      for (const week of [0, 1]) {
        const [a, b] = ['A', 'B'].map((team) =>
          [...this.counting.values()]
            .filter((each) => each.league === league && each.week === week && each.team === team)
            .flatMap(({ games }) => games.map(withHandicap)),
        );
        const isHeld = a.length !== b.length && !this.bases.has(league);
        if (a.length === 0 || b.length === 0 || isHeld) continue;
        const lead = Math.sign(a.reduce((x, y) => x + y) - b.reduce((x, y) => x + y));
        won.A = (won.A ?? 0) + 1 + lead;
        won.B = (won.B ?? 0) + 1 - lead;
      }
      const { table } = await this.bench.get(`/standings?league=${league}`);
      expect(
        Object.fromEntries(table.filter((row) => row.team !== 'C').map((row) => [row.team, row.won])),
        league,
      ).toEqual(won);
      expect((await this.bench.get(`/rules?league=${league}`)).handicap, league).toMatchObject({ base, percent });
    }
  }

  async checkReports() {
    for (const key of KEYS) {
      const body = this.bucket.get(key);
      const json = await this.bench.report(key);
      const text = await this.bench.report(key, 'txt');
      if (body === undefined) {
        expect([json, text], key).toEqual([undefined, undefined]);
        continue;
      }
      expect(json, key).toMatchObject({
        etag: createHash('md5').update(body).digest('hex'),
        accepted: !body.startsWith(BAD),
      });
      expect(text, key).toContain(json.text ?? json.message);
      const stands = key.endsWith('.yaml') ? this.bases.has(key.slice(0, 3)) : this.counting.has(key);
      if (!json.accepted) expect(json.message.includes('still stands'), key).toBe(stands);
    }
  }
}

test.concurrent.each(count(Number(process.env.HISTORIES ?? (THOROUGH ? 15 : 1)), 1))(
  'history %i ends as the model does',
  async (seed) => {
    await using bench = await workbench();
    const history = new History(bench, seed);
    const delays = dice(-seed);
    // Holding some calls back opens the windows that races need.
    bench.tap.meddle = ({ name }) => delays.below(4) === 0 && sleep(delays.below(name.startsWith('Put') ? 120 : 10));
    for (const _ of count(ROUNDS)) {
      history.roundBegan = bench.now();
      for (const _ of count(STEPS)) await history.step();
      await history.finish();
      await history.checkTimes();
      await history.checkLists();
      await history.checkNotes();
      await history.checkTables();
      await history.checkReports();
    }
    expect(bench.log.failure).toEqual([]);
  },
);
