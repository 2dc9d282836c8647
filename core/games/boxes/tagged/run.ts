import { compareTexts } from '../../../text/format.ts';
import { foldName } from '../../../text/names.ts';
import type { Engine, MovingBox } from '../engine.ts';
import { type Food, type Square, TARGET, toRowAndColumn, WALL } from '../level.ts';
import { type Command, commandText } from './commands.ts';

export const FAREWELL = 'Exiting program. Thanks for playing!';
const WIN = '*** YOU WIN! ALL BOXES ON TARGET SQUARES!!! ***';

export interface Step {
  /** The echo and the command's output. */
  text: string;
  ending?: 'won' | 'quit';
}

/** Runs one command. `draw` draws the board. */
export function run(engine: Engine, command: Command, draw = display): Step {
  const lines = [`> ${commandText(command)}`];
  let ending: Step['ending'];
  if (command.verb === 'MOVE') {
    let taken = 0;
    while (taken < command.steps && engine.step(command.direction)) taken++;
    if (taken < command.steps) lines.push(`  Blocked after ${taken} of ${command.steps} steps`);
    if (engine.won) {
      lines.push('', WIN, draw(engine), FAREWELL);
      ending = 'won';
    }
  } else if (command.verb === 'BOX_INFO' || command.verb === 'BOX_INFO_SORTED') {
    const boxes = command.box ? engine.boxes.slice(command.box.index, command.box.index + 1) : engine.boxes;
    for (const box of boxes)
      lines.push(boxInfo(engine, box, command.verb === 'BOX_INFO' ? box.food : box.food.toSorted(byName)));
  } else if (command.verb === 'DISPLAY') lines.push(draw(engine));
  else {
    lines.push(FAREWELL);
    ending = 'quit';
  }
  return { text: lines.join('\n'), ending };
}

export function display(engine: Engine): string {
  const { width, ground } = engine.level;
  const symbol = (square: Square): string => {
    if (square === engine.player) return '=';
    const [letter] = engine.boxAt(square)?.colour ?? [];
    if (letter) return [...(ground[square] === TARGET ? letter.toUpperCase() : letter.toLowerCase())][0] ?? letter;
    return engine.foodAt(square) ? '%' : ground[square] === TARGET ? '+' : ground[square] === WALL ? '#' : '.';
  };
  const rows: string[] = [];
  for (let start = 0; start < ground.length; start += width) {
    const row = new Array<string>(width);
    for (let column = 0; column < width; column++) row[column] = symbol(start + column);
    rows.push(row.join(''));
  }
  return rows.join('\n');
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
