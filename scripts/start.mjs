// `npm start` is `glibwon serve`, with the sample file unless others are named.
import { parseArgs } from 'node:util';

const options = { port: { type: 'string' }, data: { type: 'string' } };
const { positionals } = parseArgs({ options, strict: false });
const sample = positionals.length > 0 ? [] : ['examples/team142.txt'];
process.argv.splice(2, 0, 'serve', ...sample);
await import('../dist/cli/glibwon.js');
