// Plays the Lambda runtime: loads one bundle, and invokes it for each message from the parent.
import { pathToFileURL } from 'node:url';
import { peakMiB } from './peak.mjs';

const [now, clock] = [Date.now, { idleMs: 0 }];
Date.now = () => now() + clock.idleMs;
const { handler } = await import(pathToFileURL(process.argv[2]));
const cpuMs = ({ user, system }) => (user + system) / 1000;
process.on('message', (event) => {
  // As if the function had been idle for so long.
  if (event.passMs) {
    clock.idleMs += event.passMs;
    return process.send({});
  }
  const before = process.cpuUsage();
  handler(event).then(
    (result) => process.send({ result, peakMiB: peakMiB(), cpuMs: cpuMs(process.cpuUsage(before)) }),
    (error) => process.send({ error: error.message }),
  );
});
process.send({ node: process.version, startMs: cpuMs(process.cpuUsage()) });
