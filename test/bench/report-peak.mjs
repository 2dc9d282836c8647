// Preloaded into each timed process.
import { writeSync } from 'node:fs';
import { peakMiB } from '../support/peak.mjs';

process.on('exit', () => writeSync(3, String(peakMiB())));
