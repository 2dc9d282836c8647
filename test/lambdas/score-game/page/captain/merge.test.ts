import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_CELL, isUsed, makeRow } from '../../../../../lambdas/score-game/page/captain/grid.ts';
import { mergeGrids } from '../../../../../lambdas/score-game/page/captain/merge.ts';

const PLAYERS = ['Ann', 'Bo', 'Cy', 'Di'];
const place = fc.nat(PLAYERS.length - 1);
const score = fc.constantFrom('', '-', '150', '151', '215');
const cell = fc.oneof(
  score.map((score) => ({ score, rounds: '' })),
  fc.constant({ score: '17', rounds: 'X 7' }),
);

const openedGrids = fc
  .array(fc.array(cell, { minLength: 3, maxLength: 3 }), { minLength: 4, maxLength: 4 })
  .map((rows) => ({
    date: '2027-01-12',
    bowled: '',
    against: 'Otters',
    isForfeit: false,
    rows: rows.map((cells, at) => ({ name: PLAYERS[at], kind: '', cells })),
  }));

/** Each edit sets one value. Its `row` is a place of the opened sheet, or the name of a player who is added. */
const edits = fc.uniqueArray(
  fc.oneof(
    fc.record({ part: fc.constant('against'), value: fc.constantFrom('Foxes', 'bye') }),
    place.chain((row) =>
      fc.record({
        row: fc.constant(row),
        part: fc.constant('name'),
        value: fc.constantFrom('', `Sub ${row}a`, `Sub ${row}b`),
      }),
    ),
    fc.record({ row: place, part: fc.constant('kind'), value: fc.constantFrom('blind', 'vacant', 'later') }),
    fc.record({ row: place, part: fc.nat(2), value: cell }),
    fc.record({ row: fc.constantFrom('Gus', 'Hal'), part: fc.nat(2), value: cell }),
  ),
  { selector: ({ row, part }) => `${row} ${part}`, maxLength: 12 },
);

const findRow = ({ rows }, row) => (typeof row === 'number' ? row : rows.findIndex(({ name }) => name === row));

function read(grid, { row, part }) {
  if (row === undefined) return grid[part];
  const found = grid.rows[findRow(grid, row)];
  return typeof part === 'number' ? (found?.cells[part] ?? EMPTY_CELL) : found[part];
}

function applyEdits(opened, all) {
  const grid = structuredClone(opened);
  for (const { row, part, value } of all) {
    if (row !== undefined && findRow(grid, row) < 0) grid.rows.push(makeRow(row, 3));
    const found = row === undefined ? grid : grid.rows[findRow(grid, row)];
    if (typeof part === 'number') found.cells[part] = value;
    else found[part] = value;
  }
  return grid;
}

const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

test('for any two sets of edits, each edit is either in the result or shown as a conflict', () => {
  fc.assert(
    fc.property(openedGrids, edits, edits, (opened, mine, theirs) => {
      const recorded = applyEdits(opened, theirs);
      const merged = mergeGrids({ opened, grid: applyEdits(opened, mine) }, recorded);
      const isConflict = ({ row, part }) =>
        merged.conflicts.some(
          (conflict) =>
            (conflict.game ?? conflict.part) === part &&
            conflict.row === (row === undefined ? row : findRow(merged.grid, row)),
        );
      const [ownChanges, theirChanges] = [mine, theirs].map((all) =>
        all.filter((edit) => !isSame(read(opened, edit), edit.value)),
      );
      for (const edit of ownChanges) expect(read(merged.grid, edit)).toEqual(edit.value);
      for (const edit of theirChanges)
        expect(read(isConflict(edit) ? merged.theirs : merged.grid, edit)).toEqual(edit.value);

      // Nothing else changes, nobody is doubled, and only a true disagreement is asked about.
      const expected = applyEdits(opened, [
        ...theirs.filter((edit) => typeof edit.row === 'string' || theirChanges.includes(edit)),
        ...ownChanges,
      ]);
      expect(merged.grid.rows.slice(0, 4)).toEqual(expected.rows.slice(0, 4));
      const added = merged.grid.rows
        .slice(4)
        .filter(isUsed)
        .map(({ name }) => name);
      expect(added.toSorted()).toEqual(
        [...new Set([...mine, ...theirs].flatMap(({ row }) => (typeof row === 'string' ? row : [])))].sort(),
      );
      const disagreements = ownChanges.filter((edit) =>
        theirChanges.some(
          ({ row, part, value }) => row === edit.row && part === edit.part && !isSame(value, edit.value),
        ),
      );
      expect(merged.conflicts).toHaveLength(disagreements.length);

      // A form that is sent back unanswered is asked the same again.
      expect(mergeGrids(merged, recorded)).toMatchObject({ grid: merged.grid, conflicts: merged.conflicts });
    }),
    { numRuns: 500 },
  );
});

test("scores follow their players when either phone changes the team's order", () => {
  fc.assert(
    fc.property(openedGrids, fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }), place, (opened, order, row) => {
      const reorder = (grid) => ({ ...grid, rows: order.map((at) => grid.rows[at]) });
      const edited = applyEdits(opened, [{ row, part: 2, value: { score: '300', rounds: '' } }]);
      expect(mergeGrids({ opened, grid: edited }, reorder(opened)).grid).toEqual(reorder(edited));
      const merged = mergeGrids({ opened, grid: reorder(opened) }, edited);
      // The order also outlasts a question, after which the form is merged again.
      expect([merged.grid, mergeGrids(merged, edited).grid]).toEqual([reorder(edited), reorder(edited)]);
    }),
  );
});
