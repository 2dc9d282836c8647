// What day and what time it is for a league. The server and the phone both ask here, and hand in the time.

import { Fault } from '../../text/fault.ts';
import { getOrAdd } from '../../text/maps.ts';
import { type DateFormat, keepIso } from './night-names.ts';

export interface Calendar {
  timeZone?: string | undefined;
  /** By date. A night with an empty list has no play. */
  schedule?: Record<string, { length: number }>;
}

export const DAY_MS = 24 * 60 * 60 * 1000;
/** A league night may run past midnight, so the day turns at 5 in the morning. */
const DAY_STARTS_MS = 5 * 60 * 60 * 1000;

/** Making a formatter is slow, so each zone's is kept. */
const formatters = new Map<string, Intl.DateTimeFormat>();

export function addDays(date: string, days: number): string {
  return toDate(Date.parse(date) + days * DAY_MS);
}

/**
 * The night that is going on at the time `now`. It goes by the league's own zone, or else by the phone's. A server that
 * has neither goes by UTC, where an American evening is already tomorrow, so there a scheduled night lasts a day longer.
 */
export function findToday(now: number, { timeZone, schedule = {} }: Calendar, phonesZone?: string): string {
  const zone = timeZone ?? phonesZone;
  const today = toDate(readClock(now, zone).time - DAY_STARTS_MS);
  if (zone) return today;
  const yesterday = addDays(today, -1);
  return schedule[yesterday]?.length && !schedule[today]?.length ? yesterday : today;
}

/** Such as `2027-01-12 at 21:04:05 CST`. */
export function describeTime(now: number, timeZone: string | undefined, formatDate: DateFormat = keepIso): string {
  const { time, zoneName } = readClock(now, timeZone);
  return `${formatDate(toDate(time))} at ${new Date(time).toISOString().slice(11, 19)} ${zoneName}`;
}

/** Takes only a full name. A short one would be misread: to Intl, BST is the time in Bangladesh. */
export function readTimeZone(written: string): string | Fault {
  const zone = written.trim().replaceAll(' ', '_');
  const fault = new Fault('bad-rules', 'Name a time zone by its region and city, as in America/Chicago.');
  if (!/^(UTC|[a-z]+\/[\w/+-]+)$/i.test(zone)) return fault;
  try {
    getFormatter(zone);
    return zone;
  } catch {
    return fault;
  }
}

/** `time` is what a clock in that zone shows, counted as if it were in UTC. */
function readClock(now: number, zone: string | undefined): { time: number; zoneName: string } {
  if (!zone) return { time: now, zoneName: 'UTC' };
  const parts = getFormatter(zone).formatToParts(now);
  const find = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
  const day = `${find('year')}-${find('month')}-${find('day')}`;
  const time = Date.parse(`${day}T${find('hour')}:${find('minute')}:${find('second')}Z`);
  return { time, zoneName: find('timeZoneName') };
}

function getFormatter(timeZone: string): Intl.DateTimeFormat {
  const day = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  const time = { hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' } as const;
  const make = () => new Intl.DateTimeFormat('en-US', { ...day, ...time, timeZone, timeZoneName: 'short' });
  return getOrAdd(formatters, timeZone.toLowerCase(), make);
}

function toDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
