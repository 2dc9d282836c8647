import * as core from '@glibwon/core';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { Failure } from './failure.ts';

/** Each command is loaded only when it is run, so `score` never pays for the AWS SDK. */
export function program(): Command {
  const glibwon = new Command('glibwon')
    .description("Keeps a league's scores. A game is scored from its rounds; a total without rounds is taken as given.")
    .version(manifest.version)
    .showHelpAfterError('Run glibwon --help, or glibwon COMMAND --help.')
    .hook('preAction', (_, chosen) => {
      const { from, to } = chosen.opts();
      if (from > to) throw new Failure('--from is after --to. Swap them.', 2);
    })
    .exitOverride();
  const command = (usage: string, description: string): Command => glibwon.command(usage).description(description);
  const onStack = (usage: string, description: string): Command =>
    command(usage, description).addOption(dataOption()).addOption(outputsOption());
  const onSeason = (usage: string, description: string): Command =>
    onStack(usage, description)
      .addOption(leagueOption('the league').default(core.DEFAULT_LEAGUE))
      .addOption(gameOption(USUAL_GAME, core.listGameNames('team')));

  command('score <files...>', 'print the report on each file (- is standard input), storing nothing')
    .addHelpText('after', example('score week1.csv --game tenpin'))
    .addOption(gameOption('the game, unless the file names its own'))
    .addOption(playerOption())
    .option('--json', 'print each report as one line of JSON')
    .action(async (files, options) => (await import('./commands/score.ts')).score(files, options));

  command('serve [files...]', 'run the local stack, uploading any files once it is ready')
    .addHelpText('after', example('serve --port 4700 --data my-league'))
    .option('--port <number>', 'the port of the API; 0 picks a free one', wholeNumber(0, 65535), 4600)
    .addOption(dataOption())
    .action(async (files, options) => (await import('./commands/serve.ts')).serve(files, options));

  onStack('upload <files...>', 'upload files or folders to S3, and print their reports')
    .addHelpText('after', example('upload week1.csv --league tuesday --game tenpin'))
    .addOption(leagueOption(`the league (default: "${core.DEFAULT_LEAGUE}")`))
    .addOption(gameOption('the game, unless a file names its own'))
    .addOption(playerOption())
    .action(async (files, options) => (await import('./commands/upload.ts')).upload(files, options));

  onStack('list', 'list the submissions that count, and the uploads that were rejected')
    .addHelpText('after', example('list --league tuesday'))
    .addOption(leagueOption('only this league'))
    .action(async (options) => (await import('./commands/list.ts')).list(options));

  onStack('show <key>', "print a submission's scoresheet and report, by the key or id that list shows")
    .addHelpText('after', example('show tuesday/tenpin/week1.csv'))
    .addOption(apiOption())
    .option('--json', 'print the report as JSON')
    .action(async (key, options) => (await import('./commands/show.ts')).show(key, options));

  onStack('remove <keys...>', 'withdraw submissions, by the key or id that list shows')
    .addHelpText('after', example('remove tuesday/tenpin/week1.csv'))
    .addOption(apiOption())
    .action(async (keys, options) => (await import('./commands/remove.ts')).remove(keys, options));

  onStack('top', 'print the hall of fame')
    .addHelpText('after', example('top --league tuesday --game tenpin'))
    .addOption(gameOption(USUAL_GAME))
    .addOption(leagueOption('only this league'))
    .option('--level <id>', 'the level, in a game that has them; leave it out to list them', readBy(core.readLevel))
    .addOption(formatOption('json', 'highscores'))
    .action(async (options) => (await import('./commands/top.ts')).top(options));

  onSeason('standings', "print a league's table, averages and handicaps")
    .addHelpText('after', example('standings --league tuesday --game tenpin --format csv > standings.csv'))
    .addOption(fromOption())
    .addOption(toOption())
    .option('--base <number>', "the handicap's base, in place of the league's", readBase)
    .option('--percent <number>', "the handicap's percentage, in place of the league's", readPercent)
    .addOption(formatOption('json', 'csv'))
    .addOption(new Option('--part <part>', 'in CSV, the league table in place of the players').choices(['table']))
    .action(async (options) => (await import('./commands/standings.ts')).standings(options));

  onSeason('recap', "print one night's matches, ready to hand out")
    .addHelpText('after', example('recap --league tuesday --game tenpin --night 2027-01-12'))
    .option('--night <night>', 'such as 2027-01-12 or week-3 (default: the latest)', readBy(core.readNight))
    .addOption(formatOption('json'))
    .action(async (options) => (await import('./commands/recap.ts')).recap(options));

  onSeason('schedule', "print a league's schedule or, with --start and --weeks, a new one for its league.yaml")
    .addHelpText('after', example('schedule --teams Herons,Otters,Foxes --start 2027-01-05 --weeks 12 >> league.yaml'))
    .option('--teams <names>', "with commas between (default: the league's)", listOf(readBy(core.readName)))
    .option('--start <date>', 'the first night, such as 2027-01-05', readBy(core.readDate))
    .option('--weeks <number>', 'how many nights', readWeek)
    .option('--position <weeks>', 'the position rounds, such as 7,14', listOf(readWeek))
    .option('--skip <dates>', 'the dates with no play, with commas between', listOf(readBy(core.readDate)))
    .addOption(formatOption('json'))
    .action(async (options) => (await import('./commands/schedule.ts')).schedule(options));

  onSeason('awards', "print a league's prize list")
    .addHelpText('after', example('awards --league tuesday --game tenpin'))
    .addOption(fromOption())
    .addOption(toOption())
    .addOption(formatOption('json'))
    .action(async (options) => (await import('./commands/awards.ts')).awards(options));

  onSeason('next-season', "print the rules for a league's next season, with its players' final averages")
    .addHelpText('after', example('next-season --league tuesday --game tenpin > league.yaml'))
    .action(async (options) => (await import('./commands/next-season.ts')).nextSeason(options));

  onStack('privacy', 'print or set who may see a league, and which players are hidden')
    .addHelpText('after', example('privacy --league tuesday --hide "Jane Doe"'))
    .addOption(leagueOption('the league').default(core.DEFAULT_LEAGUE))
    .addOption(new Option('--private', 'show it only to those who sign in to it').conflicts('public'))
    .option('--public', 'show it to anyone who has the address')
    .option('--hide <name>', 'show this player to others as Player 1; give it once for each', addName)
    .option('--show <name>', 'stop hiding this player', addName)
    .addOption(formatOption('json'))
    .action(async (options) => (await import('./commands/privacy.ts')).privacy(options));

  onStack('token', "print the owner's token, a league secretary's, a team captain's or a reader's")
    .addHelpText('after', example('token --league tuesday --link'))
    .addOption(leagueOption('the league that it opens (default: all)'))
    .option('--team <team>', 'the team whose games it records, with --league', readBy(core.readName))
    .addOption(new Option('--reader', 'the token that only reads, with --league').conflicts('team'))
    .option('--revoke', 'end that token, and print its next')
    .option('--link', 'print a link that signs a browser in with it')
    .action(async (options) => (await import('./commands/token.ts')).token(options));

  command('play <file>', 'play a level, with the arrow keys or with commands typed or piped')
    .addHelpText('after', example('play examples/levels/picnic.txt --player Ann'))
    .option('--level <number>', "which of the file's levels", wholeNumber(1, 1_000_000), 1)
    .addOption(playerOption('who is playing'))
    .option('--save <file>', 'save the game there, ready to upload')
    .action(async (file, options) => (await import('./commands/play.ts')).play(file, options));

  onStack('reconcile', 'bring the table and the reports back in line with the upload bucket')
    .addHelpText('after', example('reconcile --outputs outputs.json'))
    .option('--restore-from <table>', 'first copy back every submission of a table restored from a backup')
    .action(async (options) => (await import('./commands/reconcile.ts')).reconcile(options));

  return glibwon;
}

const USUAL_GAME = `the game (default: the league's only one, or else ${core.DEFAULT_GAME.name})`;
const readBase = wholeNumber(0, core.HANDICAP_LIMITS.base);
const readPercent = wholeNumber(0, core.HANDICAP_LIMITS.percent);
const readWeek = wholeNumber(1, core.LIMITS.scheduledNights);
/** A name may hold a comma, so each has a flag of its own. */
const addName = (text: string, earlier: string[] = []): string[] => [...earlier, readBy(core.readName)(text)];
const example = (line: string): string => `\nExample:\n  glibwon ${line}`;
const dataOption = (): Option => new Option('--data <folder>', "the local stack's data").default('.glibwon');
const apiOption = (): Option => new Option('--api', 'mean the API id, where an upload has the same key');

const fromOption = (): Option =>
  new Option('--from <date>', 'the first day counted, such as 2027-01-12').argParser(readBy(core.readDate));
const toOption = (): Option => new Option('--to <date>', 'the last day counted').argParser(readBy(core.readDate));

const outputsOption = (): Option =>
  new Option('--outputs <file>', 'use the stack that cdk deploy described in this file').conflicts('data');

const leagueOption = (description: string): Option =>
  new Option('--league <league>', description).argParser(readBy(core.readLeague));

const playerOption = (description = 'the player of a file that names none'): Option =>
  new Option('--player <name>', description).argParser(readBy(core.readName));

const formatOption = (...others: string[]): Option =>
  new Option('--format <format>', 'how to print it').choices(['text', ...others]).default('text');

function gameOption(description: string, names = core.listGameNames()): Option {
  const readGame = (text: string): string => {
    const name = core.findGame(text)?.name;
    return name && names.includes(name) ? name : refuse(`Choose from ${names.join(', ')}.`);
  };
  return new Option('--game <game>', `${description}: ${names.join(', ')}`).argParser(readGame);
}

function readBy(read: (text: string) => string | core.Fault): (text: string) => string {
  return (text) => {
    const value = read(text);
    return value instanceof core.Fault ? refuse(value.message) : value;
  };
}

/** A flag that is given twice adds to its list. */
function listOf<Item>(read: (text: string) => Item): (text: string, earlier?: Item[]) => Item[] {
  return (text, earlier = []) => {
    const items = text.split(',').map((item) => item.trim());
    return [...earlier, ...items.filter((item) => item !== '').map((item) => read(item))];
  };
}

function wholeNumber(least: number, most: number): (text: string) => number {
  const isAllowed = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return (text) => (isAllowed(text) ? Number(text) : refuse(`Give a whole number from ${least} to ${most}.`));
}

function refuse(remedy: string): never {
  throw new InvalidArgumentError(remedy);
}
