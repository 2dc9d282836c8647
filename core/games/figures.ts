// The averages and rates in a player's statistics. Each shows a dash if there is nothing to divide by.
import { formatNumber } from '../text/format.ts';
import type { Figure } from './game.ts';

export function makeAverage(label: string, total: number, count: number, decimals = 1): Figure {
  return { label, value: count ? (total / count).toFixed(decimals) : '–' };
}

export function makeRate(label: string, hits: number, chances: number): Figure {
  const value = chances ? `${Math.round((100 * hits) / chances)}%` : '–';
  return { label, value, detail: `${formatNumber(hits)} of ${formatNumber(chances)}` };
}
