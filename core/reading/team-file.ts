import type { TeamGame } from '../games/game.ts';
import type { Rejection, Report } from '../report.ts';
import { Fault, type Findings, refusal } from './findings.ts';
import { Lines } from './lines.ts';
import { readName } from './names.ts';
import { Tally } from './tally.ts';

/** Reads an optional team line, then a name and rounds on each line. */
export function scoreTeamFile(text: string, game: TeamGame, findings: Findings): Report | Rejection {
  const tally = new Tally(game);
  const lines = new Lines(text);
  let team: string | null = null;
  for (let line = lines.next(); line; line = lines.next()) {
    const [first, ...words] = line.text.matchAll(/\S+/g);
    if (!first) continue;
    const isTeam: boolean = line.number === 1 && words.filter(([word]) => /^[\dX/]$/.test(word)).length < 5;
    const name = readName(isTeam ? line.text : first[0]);
    const played = game.score(words.map(([word]) => word));
    if (name instanceof Fault) findings.error(line, name);
    else if (isTeam) team = name;
    else if (!(played instanceof Fault)) tally.addGame(team, name, line.number, played);
    else findings.error(line, new Fault(words[played.at]?.index ?? line.text.length, played.code, played.message));
  }
  if (findings.failed) return findings.rejection();
  if (tally.empty) return refusal('no-games', 'The file has no games. Add a line with a name and its rounds.');
  return tally.report(findings.notes());
}
