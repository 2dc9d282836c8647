import assert from 'node:assert/strict';
import { count } from '../support/samples.ts';
import { frames } from '../support/season.ts';
import { accentedName, asCsv, teamFile } from './files.ts';
import { alternately, BIN, row, wholeProcess, written } from './measure.ts';

const score = (file, args = [], status = 0) => wholeProcess([BIN, 'score', file, ...args], status);

export async function scoring() {
  const compare = async (work, [text, ...args], [baseline, plain]) => {
    const [ours, base] = await alternately(
      7,
      score(written('ours.txt', text), args),
      wholeProcess([`test/bench/baselines/${baseline}.mjs`, written('plain.txt', plain)]),
    );
    assert.equal(ours.lastLine, base.lastLine);
    row(`${work} / ${baseline}, time`, ours.ms, base.ms, 'ms');
    row(`${work} / ${baseline}, memory`, ours.mib, base.mib, 'MiB');
  };
  const [million, plain] = [teamFile(1_000_000), teamFile(700_000)];
  await compare('1,000,000 plain lines', [million], ['split-and-add', million]);
  await compare('700,000 accented names', [teamFile(700_000, { name: accentedName })], ['split-and-add', plain]);
  await compare('700,000 CSV rows', [asCsv(plain)], ['split-and-add', plain]);
  const tenpin = teamFile(500_000, { rounds: frames });
  await compare('500,000 ten-pin games', [tenpin, '--game', 'tenpin'], ['bowling', tenpin]);
}

export async function growth() {
  const kinds = {
    games: [teamFile, 0],
    'games as JSON': [teamFile, 0, '--json'],
    'bad lines': [(length) => teamFile(length).replace(/.$/gm, 'Q'), 1],
    'games on one line': [(length) => teamFile(length).replaceAll('\n', ' '), 1],
  };
  for (const [kind, [make, status, ...args]] of Object.entries(kinds)) {
    const [large, small] = await alternately(
      3,
      ...[1_000_000, 100_000].map((length) => score(written(`${length}.txt`, make(length)), args, status)),
    );
    row(`1,000,000 / 100,000 ${kind}, time`, large.ms, small.ms, 'ms', 10);
    row(`1,000,000 / 100,000 ${kind}, memory`, large.mib, small.mib, 'MiB', 10);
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
