// `npm start` is `glibwon serve`, with the sample file unless others are named.
import { parseArgs } from 'node:util';

const options = { port: { type: 'string' }, data: { type: 'string' } };
const { positionals } = parseArgs({ options, strict: false });
process.argv.splice(2, 0, 'serve', ...(positionals.length > 0 ? [] : ['examples/team142.txt']));
await import('../dist/cli/glibwon.js');
