import assert from 'node:assert/strict';
import { count } from '../support/samples.ts';
import { frames } from '../support/season.ts';
import { alternately, BIN, row, teamFile, wholeProcess, written } from './measure.ts';

const score = (file, args = [], status = 0) => wholeProcess([BIN, 'score', file, ...args], status);

function both(work, ours, base, reach) {
  row(`${work}, time`, ours.ms, base.ms, 'ms', reach);
  row(`${work}, memory`, ours.mib, base.mib, 'MiB', reach);
}

export async function scoring() {
  const million = written('million.txt', teamFile(1_000_000).replaceAll('Player', 'P'));
  const [ours, base] = await alternately(
    5,
    score(million),
    wholeProcess(['test/bench/baselines/split-and-add.mjs', million]),
  );
  assert.equal(ours.lastLine, base.lastLine);
  both('1,000,000 games / split and add', ours, base, 1);

  const tenpin = written('tenpin.txt', teamFile(500_000, frames));
  const [mine, theirs] = await alternately(
    5,
    score(tenpin, ['--game', 'tenpin']),
    wholeProcess(['test/bench/baselines/bowling.mjs', tenpin]),
  );
  assert.equal(mine.lastLine, theirs.lastLine);
  row('500,000 ten-pin games / bowling 1.4.3', mine.ms, theirs.ms, 'ms', 0.2);
}

export async function growth() {
  const games = (length) => teamFile(length).replaceAll('Player', 'P');
  const kinds = {
    games: [games, 0],
    'games as JSON': [games, 0, '--json'],
    'bad lines': [(length) => games(length).replace(/.$/gm, 'Q'), 1],
    'games on one line': [(length) => games(length).replaceAll('\n', ' '), 1],
  };
  for (const [kind, [make, status, ...args]] of Object.entries(kinds)) {
    const [large, small] = await alternately(
      3,
      ...[1_000_000, 100_000].map((length) => score(written(`${length}.txt`, make(length)), args, status)),
    );
    both(`1,000,000 / 100,000 ${kind}`, large, small, 10);
  }
}

export async function boxes() {
  const level = (rowsOfBoxes) =>
    [
      '200#',
      '#@197-#',
      ...count(197).map((n) => (n < rowsOfBoxes ? '#99($.)#' : n === 196 ? '#$.196-#' : '#198-#')),
      '200#',
      '5000(100r100l)\n',
    ].join('\n');
  const [crowded, lone] = await alternately(
    5,
    score(written('crowded.sok', level(196))),
    score(written('lone.sok', level(0))),
  );
  assert.match(crowded.lastLine, /after 1000000 moves/);
  row('1,000,000 steps, 19,405 boxes / 1 box', crowded.ms, lone.ms, 'ms');
  row('1,000,000 steps, 19,405 boxes / one second', crowded.ms, 1000, 'ms', 1);
}
