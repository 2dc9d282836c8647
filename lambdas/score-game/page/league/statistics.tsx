// What a player's rounds add up to. The game says which figures there are, and what the bars show.
import { formatCount, formatNumber, requireGame, type Share, type Sums, sumOf } from '@glibwon/core/page';
import { Card, formatNight } from '../shell/parts.tsx';

type StatisticsProps = { game: string; frames?: Sums; nights: { night: string; frames?: Sums }[] };

const MOST_NIGHTS = 12;

/** `nights` are oldest first. Gives nothing if no game has rounds. */
export function Statistics({ game, frames, nights }: StatisticsProps) {
  const rules = requireGame(game);
  const summarise = rules.kind === 'team' && rules.summarise;
  if (!frames || !summarise) return null;
  const { figures, picture, shares } = summarise(frames);
  const withRounds = nights.flatMap(({ night, frames }) => (frames ? { night, frames } : []));
  const latest = withRounds.slice(-MOST_NIGHTS).toReversed();
  const listed = figures.map(({ label, value, detail }) => (
    <div>
      <dt>{label}</dt>
      <dd>
        {value} {detail && <small>{detail}</small>}
      </dd>
    </div>
  ));
  const key = shares.map(({ label }, at) => (
    <li>
      <Swatch fill={chooseFill(at, shares)} /> {label}
    </li>
  ));
  return (
    <Card title="Statistics" kind="statistics">
      <p class="hint">From {formatCount(frames.games, 'game')} entered in full, not as a total.</p>
      <dl>{listed}</dl>
      <div class="caption">
        <h3>{picture}</h3>
        <ul aria-label="Key">{key}</ul>
      </div>
      <Stripes />
      <ol aria-label={picture}>
        <Bar title="All nights" shares={shares} />
        {latest.map(({ night, frames }) => (
          <Bar title={formatNight(night)} shares={summarise(frames).shares} />
        ))}
      </ol>
      {withRounds.length > MOST_NIGHTS && (
        <p class="hint">
          The latest {MOST_NIGHTS} of {formatCount(withRounds.length, 'night')} are shown.
        </p>
      )}
    </Card>
  );
}

/** The fills differ without colour. */
const chooseFill = (at: number, { length }: Share[]) => (at === 0 ? 'solid' : at < length - 1 ? 'striped' : 'hollow');

/** Widths are percentages, so the bar fits any screen without stretching its stripes. */
function Bar({ title, shares }: { title: string; shares: Share[] }) {
  const addUp = (some: Share[]) => sumOf(some, ({ count }) => count);
  const measure = (count: number) => `${((100 * count) / addUp(shares)).toFixed(2)}%`;
  const drawPart = ({ count }: Share, at: number) =>
    count > 0 && (
      <rect
        class={chooseFill(at, shares)}
        x={measure(addUp(shares.slice(0, at)))}
        width={measure(count)}
        height="100%"
      />
    );
  const counts = shares.map(({ count }, at) => (
    <span>
      <Swatch fill={chooseFill(at, shares)} /> {formatNumber(count)}
    </span>
  ));
  const spoken = shares.map(({ label, count }) => `${label}: ${count}`).join(', ');
  return (
    <li>
      <span>{title}</span>
      <svg class="bar" role="img" aria-label={spoken}>
        {shares.map(drawPart)}
      </svg>
      <span class="counts" aria-hidden="true">
        {counts}
      </span>
    </li>
  );
}

const Swatch = ({ fill }: { fill: string }) => (
  <svg class="swatch" aria-hidden="true">
    <rect class={fill} width="100%" height="100%" />
  </svg>
);

const Stripes = () => (
  <svg class="stripes" aria-hidden="true">
    <pattern id="stripes" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width="5" height="5" />
      <line x1="2.5" x2="2.5" y2="5" />
    </pattern>
  </svg>
);
