// The same script around the npm package `bowling`.
import { readFileSync } from 'node:fs';
import bowling from 'bowling';

const [team, ...lines] = readFileSync(process.argv[2], 'utf8').trimEnd().split('\n');
let total = 0;
const printed = lines.map((line) => {
  const [name, ...frames] = line.split(' ');
  const score = bowling(frames).at(-1).cumulative;
  total += score;
  return `${name}: ${score}`;
});
console.log(`${printed.join('\n')}\n\n${team} Total: ${total}`);
