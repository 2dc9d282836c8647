import { type HallEntry, nameNight, requireGame } from '@glibwon/core/page';
import { type GameScope, linkToSheet } from '../shell/links.ts';
import { Card, formatNight, Link, PlayerLink, Who } from '../shell/parts.tsx';

/** `titles` are those of the leagues, for a hall of several. */
export function Hall({
  scope,
  entries,
  titles,
}: {
  scope: GameScope;
  entries: HallEntry[];
  titles?: Map<string, string>;
}) {
  const isLevel = requireGame(scope.game).kind === 'level';
  const rows = entries.map((entry) => {
    const { rank, name, score, team, league, date, week, number, line, imported, given } = entry;
    const night = nameNight({ week }, date);
    // A level's score may be past what a link takes, and its line is enough.
    const own = { player: name, team, night, score: isLevel ? undefined : score, line: line || undefined, number };
    const link = !imported && !isLevel && <PlayerLink scope={{ ...scope, league }} name={name} team={team} />;
    const facts = [
      team,
      !scope.league && (titles?.get(league) ?? league),
      imported ? 'imported' : formatNight(night),
      given && 'given',
    ];
    return (
      <li>
        <span class="rank">{rank}</span>
        <Who name={link || <bdi>{name}</bdi>} facts={facts} />
        <Link class="score" href={linkToSheet(entry, { ...scope, league }, own)} text={score} />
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
