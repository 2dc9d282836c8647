import { dice } from './dice.ts';
import { count } from './samples.ts';

/** A plausible game of ten-pin. `skill` is the percentage of strikes. */
export function frames(roll, skill = 25) {
  const rack = () => {
    if (roll.below(100) < skill) return ['X'];
    const first = 6 + roll.below(4);
    return [first, roll.below(100) < 1.6 * skill ? '/' : roll.below(10 - first) || '-'];
  };
  const last = [...rack(), ...rack(), ...rack()];
  return [
    ...count(9).map(() => rack().join('')),
    last.slice(0, /[X/]/.test(last.slice(0, 2).join('')) ? 3 : 2).join(''),
  ].join(' ');
}

/** Each team's file for each week, three games to a player, as [key, text]. */
export function season(league, teams, weeks) {
  const roll = dice(league);
  return count(weeks).flatMap((week) =>
    Object.entries(teams).map(([team, players], strength) => {
      const date = new Date(Date.UTC(2026, 8, 1 + 7 * week)).toISOString().slice(0, 10);
      const games = players.flatMap((player, at) =>
        count(3).map(() => `${player} ${frames(roll, 14 + ((7 * at + 5 * strength) % 22) + (week % 36) / 2)}`),
      );
      return [
        `${league}/${week + 1}/${team}.txt`,
        `Game: tenpin\nDate: ${date}\n${team}\nLane: ${1 + ((strength + week) % Object.keys(teams).length)}\n${games.join('\n')}\n`,
      ];
    }),
  );
}
