import { describeTime, findToday, makeRules, readRules } from '@glibwon/core';
import { expect, test } from 'vitest';

const CHICAGO = { timeZone: 'America/Chicago' };
const TUESDAYS = { schedule: { '2027-01-12': [['A', 'B']], '2027-01-19': [], '2027-01-26': 'position' } };

test.each([
  ['ten to midnight', '2027-01-12T23:50-06:00', CHICAGO, undefined, '2027-01-12'],
  ['ten past midnight', '2027-01-13T00:10-06:00', CHICAGO, undefined, '2027-01-12'],
  ['just before five', '2027-01-13T04:59:59-06:00', CHICAGO, undefined, '2027-01-12'],
  ['five', '2027-01-13T05:00-06:00', CHICAGO, undefined, '2027-01-13'],
  ['five on the day that the clocks go forward', '2027-03-14T05:00-05:00', CHICAGO, undefined, '2027-03-14'],
  ['half past four on the day that they go back', '2027-11-07T04:30-06:00', CHICAGO, undefined, '2027-11-06'],
  ['a morning in Auckland', '2027-01-12T09:00+13:00', { timeZone: 'Pacific/Auckland' }, undefined, '2027-01-12'],
  ["the league's zone, on a phone that is abroad", '2027-01-12T23:50-06:00', CHICAGO, 'Asia/Tokyo', '2027-01-12'],
  ["the phone's zone", '2027-01-12T22:00-08:00', {}, 'America/Los_Angeles', '2027-01-12'],
  [
    'a phone on the day after a scheduled night',
    '2027-01-13T09:00-08:00',
    TUESDAYS,
    'America/Los_Angeles',
    '2027-01-13',
  ],
  ['no zone, past midnight in UTC', '2027-01-13T00:10Z', {}, undefined, '2027-01-12'],
  ['no zone, late on a scheduled night in California', '2027-01-12T22:00-08:00', TUESDAYS, undefined, '2027-01-12'],
  ['no zone, late in a position round', '2027-01-26T22:00-08:00', TUESDAYS, undefined, '2027-01-26'],
  ['no zone, after a night with no play', '2027-01-20T06:00Z', TUESDAYS, undefined, '2027-01-20'],
  ['no zone, two days after a scheduled night', '2027-01-14T06:00Z', TUESDAYS, undefined, '2027-01-14'],
])('which night it is: %s', (_, time, calendar, phonesZone, night) => {
  expect(findToday(Date.parse(time), calendar, phonesZone)).toBe(night);
});

test("a time is given in the league's zone, or else in UTC", () => {
  const time = Date.parse('2027-01-13T06:04:05Z');
  expect(describeTime(time, 'America/Chicago')).toBe('2027-01-13 at 00:04:05 CST');
  expect(describeTime(time, undefined)).toBe('2027-01-13 at 06:04:05 UTC');
});

test('a zone may be typed with a space', () => {
  expect(makeRules('l', { timeZone: 'America/New York' }).timeZone).toBe('America/New_York');
});

test.each(['BST', 'America/Springfield', '-6', 'Central'])('%s is refused as a zone, at its place', async (zone) => {
  const { errors } = await readRules(Buffer.from(`games: 3\ntimeZone: ${zone}\n`), 'l');
  expect(errors).toMatchObject([{ line: 2, column: 11 }]);
});
