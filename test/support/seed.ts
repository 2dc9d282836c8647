import fc from 'fast-check';
import { casesOf } from './thorough.ts';

// The same cases on every run. SEED explores others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 142), numRuns: casesOf(200) });
