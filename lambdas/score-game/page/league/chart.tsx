// Pictures of a figure night by night. Horizontal positions are percentages, so a chart can fill a wide screen without
// its figures growing.
import type { Child } from 'hono/jsx';
import { formatNight } from '../shell/parts.tsx';
import { Scroller } from '../shell/table.tsx';

export type Point = { night: string; value: number };

/** `top` and `bottom` are the values at those edges, so ranks can run downwards. Points come oldest first. */
type ChartProps = { points: Point[]; top: number; bottom: number; label: string };

/** In pixels. Each night has room for its figure and its date, so a long season scrolls. */
const CHART = { height: 200, above: 26, below: 56, night: 38 };
const SMALL = { height: 56, above: 6, below: 6 };

function place({ points, top, bottom }: ChartProps, { height, above, below }: typeof SMALL) {
  const y = (value: number) => Math.round(above + ((height - above - below) * (top - value)) / (top - bottom || 1));
  const spots = points.map(({ value }, at) => ({
    x: `${((100 * (at + 0.5)) / points.length).toFixed(2)}%`,
    y: y(value),
  }));
  return { y, spots };
}

/** `level` is a value to rule a dashed line at. */
export function Chart({ level, ...chart }: ChartProps & { level?: number }) {
  const { points, label } = chart;
  const { height } = CHART;
  const { y, spots } = place(chart, CHART);
  const marks = spots.map((spot, at) => {
    const { night, value } = points[at] as Point;
    const before = spots[at - 1] ?? spot;
    const after = spots[at + 1] ?? spot;
    // The figure goes under a dip and over a peak, so that the line does not cross it.
    const isDip = 2 * spot.y > before.y + after.y;
    const [first, second] = formatNight(night).split(' ');
    return (
      <>
        <line x1={spot.x} y1={spot.y} x2={after.x} y2={after.y} />
        <circle cx={spot.x} cy={spot.y} r="4" />
        <Label class="value" x={spot.x} y={spot.y + (isDip ? 19 : -10)} text={value} />
        <Label x={spot.x} y={height - 20} text={first} />
        <Label x={spot.x} y={height - 4} text={second} />
      </>
    );
  });
  return (
    <Scroller label="Chart" kind="latest">
      <svg class="chart" width={CHART.night * points.length} height={height} role="img" aria-label={label}>
        {level !== undefined && <line class="overall" x1="0" x2="100%" y1={y(level)} y2={y(level)} />}
        {marks}
      </svg>
    </Scroller>
  );
}

/** Only the line, between rules at the top and the bottom. */
export function SmallChart(chart: ChartProps) {
  const { points, top, bottom, label } = chart;
  const { y, spots } = place(chart, SMALL);
  const line = spots.map((spot, at) => `${at + 0.5},${spot.y}`).join(' ');
  const last = spots.at(-1);
  return (
    <svg class="chart" width="100%" height={SMALL.height} role="img" aria-label={label}>
      {[top, bottom].map((edge) => (
        <line class="overall" x1="0" x2="100%" y1={y(edge)} y2={y(edge)} />
      ))}
      <svg viewBox={`0 0 ${points.length} ${SMALL.height}`} preserveAspectRatio="none" aria-hidden="true">
        <polyline points={line} />
      </svg>
      <circle cx={last?.x} cy={last?.y} r="4" />
    </svg>
  );
}

const Label = ({ text, ...at }: { text: Child; x: string; y: number; class?: string }) => <text {...at}>{text}</text>;
