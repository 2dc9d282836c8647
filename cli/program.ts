import {
  DEFAULT_GAME,
  DEFAULT_LEAGUE,
  Fault,
  findGame,
  HANDICAP,
  listGameNames,
  readDate,
  readLeague,
  readLevel,
  readName,
  readNight,
} from '@glibwon/core';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };

/** Each command is loaded only when it is run, so `score` never pays for the AWS SDK. */
export function program(): Command {
  const glibwon = new Command('glibwon')
    .description('Scores games from their raw rounds, and keeps a hall of fame.')
    .version(manifest.version)
    .showHelpAfterError('Run glibwon --help, or glibwon COMMAND --help.')
    .exitOverride();
  const onStack = (name: string, description: string): Command =>
    glibwon
      .command(name)
      .description(description)
      .addOption(dataOption())
      .addOption(
        new Option('--outputs <file>', 'use the stack that cdk deploy described in this file').conflicts('data'),
      );

  glibwon
    .command('score <files...>')
    .description('print the report on each file (- is standard input), storing nothing')
    .addOption(gameOption('the game, unless the file names its own'))
    .addOption(playerOption())
    .option('--json', 'print each report as one line of JSON')
    .action(async (files, options) => (await import('./commands/score.ts')).score(files, options));

  glibwon
    .command('serve [files...]')
    .description('run the local stack, uploading any files once it is ready')
    .option('--port <number>', 'the port of the API; 0 picks a free one', wholeNumber(0, 65535), 4600)
    .addOption(dataOption())
    .action(async (files, options) => (await import('./commands/serve.ts')).serve(files, options));

  onStack('upload <files...>', 'upload files or folders to S3, and print their reports')
    .addOption(leagueOption(`the league (default: "${DEFAULT_LEAGUE}")`))
    .addOption(gameOption('the game, unless a file names its own'))
    .addOption(playerOption())
    .action(async (files, options) => (await import('./commands/upload.ts')).upload(files, options));

  onStack('list', 'list the submissions that count')
    .addOption(leagueOption('only this league'))
    .action(async (options) => (await import('./commands/list.ts')).list(options));

  onStack('remove <keys...>', 'withdraw submissions, by the key or id that list shows')
    .option('--api', 'mean the API id, where an upload has the same key')
    .action(async (keys, options) => (await import('./commands/remove.ts')).remove(keys, options));

  onStack('top', 'print the hall of fame')
    .addOption(gameOption('the game').default(DEFAULT_GAME.name))
    .addOption(leagueOption('only this league'))
    .option('--level <id>', 'the level, in a game that has them; leave it out to list them', readBy(readLevel))
    .addOption(formatOption('json', 'highscores'))
    .action(async (options) => (await import('./commands/top.ts')).top(options));

  onStack('standings', "print a league's table, averages and handicaps")
    .addOption(leagueOption('the league').default(DEFAULT_LEAGUE))
    .addOption(gameOption('the game', listGameNames('team')).default(DEFAULT_GAME.name))
    .option('--from <date>', 'the first day counted, such as 2027-01-12', readBy(readDate))
    .option('--to <date>', 'the last day counted', readBy(readDate))
    .option('--base <number>', "the handicap's base, in place of the league's", wholeNumber(0, HANDICAP.mostBase))
    .option(
      '--percent <number>',
      "the handicap's percentage, in place of the league's",
      wholeNumber(0, HANDICAP.mostPercent),
    )
    .addOption(formatOption('json', 'csv'))
    .addOption(new Option('--part <part>', 'in CSV, the league table in place of the players').choices(['table']))
    .action(async (options) => (await import('./commands/standings.ts')).standings(options));

  onStack('recap', "print one night's matches, ready to hand out")
    .addOption(leagueOption('the league').default(DEFAULT_LEAGUE))
    .addOption(gameOption('the game', listGameNames('team')).default(DEFAULT_GAME.name))
    .option('--night <night>', 'such as 2027-01-12 or week-3 (default: the latest)', readBy(readNight))
    .addOption(formatOption('json'))
    .action(async (options) => (await import('./commands/recap.ts')).recap(options));

  glibwon
    .command('play <file>')
    .description('play a level, with the arrow keys or with commands typed or piped')
    .option('--level <number>', "which of the file's levels", wholeNumber(1, 1_000_000), 1)
    .addOption(playerOption('who is playing'))
    .option('--save <file>', 'save the game there, ready to upload')
    .action(async (file, options) => (await import('./commands/play.ts')).play(file, options));

  onStack('reconcile', 'bring the table and the reports back in line with the upload bucket')
    .option('--restore-from <table>', 'first copy back every submission of a table restored from a backup')
    .action(async (options) => (await import('./commands/reconcile.ts')).reconcile(options));

  return glibwon;
}

function dataOption(): Option {
  return new Option('--data <folder>', "the local stack's data").default('.glibwon');
}

function gameOption(description: string, names = listGameNames()): Option {
  return new Option('--game <game>', `${description}: ${names.join(', ')}`).argParser(
    (written) => names.find((name) => name === findGame(written)?.name) ?? refuse(`Choose from ${names.join(', ')}.`),
  );
}

function leagueOption(description: string): Option {
  return new Option('--league <league>', description).argParser(readBy(readLeague));
}

function playerOption(description = 'the player of a file that names none'): Option {
  return new Option('--player <name>', description).argParser(readBy(readName));
}

function formatOption(...others: string[]): Option {
  return new Option('--format <format>', 'how to print it').choices(['text', ...others]).default('text');
}

function readBy(read: (text: string) => string | Fault): (text: string) => string {
  return (text) => {
    const value = read(text);
    return value instanceof Fault ? refuse(value.message) : value;
  };
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
      ? Number(text)
      : refuse(`Give a whole number from ${least} to ${most}.`);
}

function refuse(remedy: string): never {
  throw new InvalidArgumentError(remedy);
}
