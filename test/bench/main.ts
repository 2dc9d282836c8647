import { cpus } from 'node:os';
import { cost } from './cost.ts';
import { crowd } from './crowd.ts';
import { largest, loading } from './functions.ts';
import { firstView, pages } from './pages.ts';
import { boxes, growth, scoring } from './scoring.ts';
import { seasons } from './seasons.ts';
import { slow } from './slow.ts';
import { topTen } from './top-ten.ts';
import { worst } from './worst.ts';

const PARTS = { firstView, pages, scoring, loading, growth, boxes, slow, largest, crowd, cost, worst, seasons, topTen };
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part ${unknown}. Choose from ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
