#!/usr/bin/env node
import { CommanderError } from 'commander';
import { describeError, Failure, getErrorCode } from './failure.ts';
import { program } from './program.ts';
import { tell } from './terminal.ts';

// The SDK is bundled, so its notice about later releases and Node 20 does not apply.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

process.stdout.on('error', (error) => {
  // A reader such as `head` has had enough.
  if (getErrorCode(error) === 'EPIPE') process.exit();
  tell(`glibwon: cannot write the output: ${describeError(error)}`);
  process.exit(1);
});

try {
  await program().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed the help, the version or the mistake itself.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    tell(`glibwon: ${describeError(error)}`);
    process.exitCode = error instanceof Failure ? error.exitCode : 1;
  }
}
