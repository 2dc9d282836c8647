// The hall of fame: the ten best scores.
import { type HallEntry, nameNight, requireGame } from '@glibwon/core/page';
import { type GameScope, linkToSheet } from '../shell/links.ts';
import { Card, formatNight, Link, PlayerLink, Who } from '../shell/parts.tsx';

/** `titles` are the leagues' titles by name, for a hall of several leagues. */
type HallProps = { scope: GameScope; entries: HallEntry[]; titles?: Map<string, string> };

export function Hall({ scope, entries, titles }: HallProps) {
  const isLevel = requireGame(scope.game).kind === 'level';
  const rows = entries.map((entry) => {
    const { name, team, league, score, imported } = entry;
    const inLeague = { ...scope, league };
    const night = nameNight({ week: entry.week }, entry.date);
    const game = {
      player: name,
      team,
      night,
      // A level's score may be outside the range that a link takes, and its line is enough to find it.
      score: isLevel ? undefined : score,
      line: entry.line || undefined,
      number: entry.number,
    };
    const hasPage = !imported && !isLevel;
    const player = hasPage ? <PlayerLink scope={inLeague} name={name} team={team} /> : <bdi>{name}</bdi>;
    const leagueTitle = scope.league ? undefined : (titles?.get(league) ?? league);
    const facts = [team, leagueTitle, imported ? 'imported' : formatNight(night), entry.given && 'given'];
    return (
      <li>
        <span class="rank">{entry.rank}</span>
        <Who name={player} facts={facts} />
        <Link class="score" href={linkToSheet(entry, inLeague, game)} text={score} />
      </li>
    );
  });
  return (
    <Card title="Hall of fame">
      {isLevel && <p class="hint">The lowest score wins.</p>}
      {!isLevel && (scope.from || scope.to) && <p class="hint">Of the whole season, whatever the dates.</p>}
      {rows.length > 0 ? <ol class="hall">{rows}</ol> : <p class="hint">Nobody is in it yet.</p>}
    </Card>
  );
}
