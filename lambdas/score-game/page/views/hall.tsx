import { type HallEntry, nameNight, requireGame } from '@glibwon/core';
import { type GameScope, linkToSheet } from '../links.ts';
import { Card, formatNight, Link, PlayerLink, Who } from './parts.tsx';

export function Hall({ scope, entries }: { scope: GameScope; entries: HallEntry[] }) {
  const isLevel = requireGame(scope.game).kind === 'level';
  const rows = entries.map((entry) => {
    const { rank, name, score, team, league, date, week, number, line, imported, given } = entry;
    const night = nameNight({ week }, date);
    // A level's score may be past what a link takes, and its line is enough.
    const own = { player: name, team, night, score: isLevel ? undefined : score, line: line || undefined, number };
    const link = !imported && !isLevel && <PlayerLink scope={{ ...scope, league }} name={name} team={team} />;
    const facts = [team, !scope.league && league, imported ? 'imported' : formatNight(night), given && 'given'];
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
