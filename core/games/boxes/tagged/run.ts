import { compareTexts } from '../../../text/format.ts';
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
    for (const box of boxes)
      lines.push(boxInfo(engine, box, command.verb === 'BOX_INFO' ? box.food : box.food.toSorted(byName)));
  } else lines.push(command.verb === 'DISPLAY' ? draw(engine) : FAREWELL);
  return lines.join('\n');
}

export function display(engine: Engine): string {
  const { ground } = engine.level;
  return drawRows(engine.level, (square) => {
    if (square === engine.player) return '=';
    const [letter] = engine.boxAt(square)?.colour ?? [];
    if (letter) return [...(ground[square] === TARGET ? letter.toUpperCase() : letter.toLowerCase())][0] ?? letter;
    return engine.food.has(square) ? '%' : ground[square] === TARGET ? '+' : ground[square] === WALL ? '#' : '.';
  }).join('\n');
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
    `The box holds (${food.reduce((sum, { points }) => sum + points, 0)}) total pts`,
    `  The [${colour}] box ${level.ground[at] === TARGET ? 'IS' : 'IS NOT'} on a target square`,
    `  The [${colour}] box weighs ${weight} units`,
  ].join('\n');
}
