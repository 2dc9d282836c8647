import { compareTexts } from '../../../text/format.ts';
import { sumOf } from '../../../text/maps.ts';
import { foldName } from '../../../text/names.ts';
import type { Engine, MovingBox } from '../engine.ts';
import { drawRows, type Food, TARGET, toRowAndColumn, WALL } from '../level.ts';
import { type Command, commandText } from './commands.ts';

export const FAREWELL = 'Exiting program. Thanks for playing!';
const WIN = '*** YOU WIN! ALL BOXES ON TARGET SQUARES!!! ***';

/** Runs one command, and gives its echo and its output. `draw` draws the board. */
export function run(engine: Engine, command: Command, draw = display): string {
  const lines = [`> ${commandText(command)}`];
  if (command.verb === 'MOVE') {
    let taken = 0;
    while (taken < command.steps && engine.step(command.direction)) taken++;
    if (taken < command.steps) lines.push(`  Blocked after ${taken} of ${command.steps} steps`);
    if (engine.won) lines.push('', WIN, draw(engine), FAREWELL);
  } else if (command.verb === 'BOX_INFO' || command.verb === 'BOX_INFO_SORTED') {
    const boxes = command.box ? engine.boxes.slice(command.box.index, command.box.index + 1) : engine.boxes;
    for (const box of boxes) {
      const food = command.verb === 'BOX_INFO' ? box.food : box.food.toSorted(byName);
      lines.push(boxInfo(engine, box, food));
    }
  } else {
    lines.push(command.verb === 'DISPLAY' ? draw(engine) : FAREWELL);
  }
  return lines.join('\n');
}

export function display(engine: Engine): string {
  const { ground } = engine.level;
  return drawRows(engine.level, (square) => {
    if (square === engine.player) return '=';
    const box = engine.boxAt(square);
    if (box) return drawBox(box, ground[square] === TARGET);
    if (engine.food.has(square)) return '%';
    if (ground[square] === TARGET) return '+';
    return ground[square] === WALL ? '#' : '.';
  }).join('\n');
}

/** A box is its colour's initial, which is a capital on a target. */
function drawBox({ colour }: MovingBox, isOnTarget: boolean): string {
  const [initial = ''] = colour;
  // Changing case can give two letters, as ß gives SS, but a square has room for one.
  const [letter = initial] = isOnTarget ? initial.toUpperCase() : initial.toLowerCase();
  return letter;
}

function byName(a: Food, b: Food): number {
  return compareTexts(foldName(a.name), foldName(b.name)) || a.points - b.points;
}

function boxInfo({ level }: Engine, { colour, at, weight }: MovingBox, food: Food[]): string {
  const list = food.map(({ name, points }, index) => `(${index + 1}) [${name}]${points} pts`);
  return [
    `  The [${colour}] box is at (${toRowAndColumn(level, at).join(', ')})`,
    'Food items',
    '----*----*',
    list.join('\n') || `  [${colour}] box has no food items on it`,
    '',
    `The box holds (${sumOf(food, ({ points }) => points)}) total pts`,
    `  The [${colour}] box ${level.ground[at] === TARGET ? 'IS' : 'IS NOT'} on a target square`,
    `  The [${colour}] box weighs ${weight} units`,
  ].join('\n');
}
