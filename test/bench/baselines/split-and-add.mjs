// Splits each line, adds and prints, checking nothing.
import { readFileSync } from 'node:fs';

const [team, ...lines] = readFileSync(process.argv[2], 'utf8').trimEnd().split('\n');
const value = (round) => (round === 'X' || round === '/' ? 10 : Number(round));
let total = 0;
const printed = lines.map((line) => {
  const [name, ...rounds] = line.split(' ');
  let [score, marks] = [0, 0];
  for (let at = 0; at < 10; at++) {
    const bonuses = rounds[at] === 'X' ? 2 : rounds[at] === '/' ? 1 : 0;
    score += value(rounds[at]) + (bonuses && bonuses * value(rounds[at + 1]));
    if (bonuses) marks++;
  }
  total += score;
  return `${name}: ${score} (${marks} marks)`;
});
console.log(`${printed.join('\n')}\n\n${team} Total: ${total}`);
