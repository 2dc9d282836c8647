import { readFileSync } from 'node:fs';

export const TEAM = readFileSync('examples/team142.txt', 'utf8');
export const PRINTED = `Brett: 111 (2 marks)
Will: 123 (3 marks)
Chris: 149 (4 marks)
Maia: 123 (3 marks)
Dian: 109 (2 marks)

Team CSE 142 Total: 615
`;
/** Worth 111. */
export const ROUNDS = '8 9 7 9 / 8 X 9 8 7';
export const BAD = 'Reds\nAl 1 2 3\n';

/** A game without marks, worth up to 90. */
export function game(name, points) {
  const nines = Math.floor(points / 9);
  return [name, ...Array.from({ length: 10 }, (_, at) => (at < nines ? 9 : at === nines ? points % 9 : 0))].join(' ');
}

/** A team in which player `Pn` scores n. */
export const sheet = (...scores) => ['Reds', ...scores.map((points) => game(`P${points}`, points)), ''].join('\n');

export const count = (length, from = 0) => Array.from({ length }, (_, at) => from + at);
