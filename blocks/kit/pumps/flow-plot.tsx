import * as css from './curve.css';
import { useCurveText, type Units } from './units';

const DIVISIONS = 5;
const TICKS = Array.from({ length: DIVISIONS + 1 }, (_, index) => index / DIVISIONS);
/** The height of a line's tag, as a share of the chart's. */
const TAG_HEIGHT = 0.07;

/** The end of an axis whose divisions are round figures. */
export function axisEnd(largest: number): number {
  const least = (largest * 1.02) / DIVISIONS || 1;
  const magnitude = 10 ** Math.floor(Math.log10(least));
  const step = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8].find((round) => round * magnitude >= least) ?? 10;
  return step * magnitude * DIVISIONS;
}

/** A flow and a value, in the units of the axes. */
export type Point = [flow: number, value: number];

interface Axis {
  name: string;
  end: number;
  /** Gives the name the colour of this kind of line. */
  look?: keyof typeof css.line;
}

export interface Line {
  points: Point[];
  look: keyof typeof css.line;
  legend: string;
  /** It is read on the right-hand axis. */
  isRight?: boolean;
  /** A few letters at its end. */
  tag?: string;
  /** A point to show as a dot. */
  dot?: Point | undefined;
}

interface FlowPlotProps {
  label: string;
  units: Units;
  flowEnd: number;
  left: Axis;
  right?: Axis | undefined;
  lines: Line[];
}

const percent = (share: number) => `${share * 100}%`;

/** Lifts each tag above any lower one that it would cover. */
function spreadOut(tags: { text: string; x: number; y: number }[]) {
  const placed: typeof tags = [];
  for (const tag of tags.toSorted((a, b) => b.y - a.y)) {
    const near = placed.filter(({ x }) => Math.abs(x - tag.x) < 0.1);
    placed.push({ ...tag, y: Math.min(tag.y, ...near.map(({ y }) => y - TAG_HEIGHT)) });
  }
  return placed;
}

/** Lines against flow. Only the lines stretch, so the labels keep their size at any width. */
export function FlowPlot({ label, units, flowEnd, left, right, lines }: FlowPlotProps) {
  const words = useCurveText(units);
  const placeOf = ([flow, value]: Point, { isRight }: Line) => ({
    x: flow / flowEnd,
    y: 1 - value / (isRight && right ? right : left).end,
  });
  const tags = lines.flatMap((line) => {
    const last = line.points.at(-1);
    return line.tag && last ? { text: line.tag, ...placeOf(last, line) } : [];
  });

  return (
    <figure>
      <div aria-hidden className={css.axisNames}>
        {[left, right].map(
          (axis) =>
            axis && (
              <span key={axis.name} className={axis.look && css.colour[axis.look]}>
                {axis.name}
              </span>
            ),
        )}
      </div>
      <div className={css.plot}>
        <svg role="img" aria-label={label} className={css.chart}>
          {TICKS.map((tick) => (
            <g key={tick}>
              <line x1="0" x2="100%" y1={percent(tick)} y2={percent(tick)} className={css.grid} />
              <line y1="0" y2="100%" x1={percent(tick)} x2={percent(tick)} className={css.grid} />
              <text x={percent(tick)} y="100%" dy="18" textAnchor="middle">
                {words.figure(tick * flowEnd)}
              </text>
              <text x="0" y={percent(1 - tick)} dx="-8" dy="4" textAnchor="end">
                {words.figure(tick * left.end)}
              </text>
              {right && (
                <text x="100%" y={percent(1 - tick)} dx="8" dy="4">
                  {words.figure(tick * right.end)}
                </text>
              )}
            </g>
          ))}
          <svg viewBox="0 0 1 1" preserveAspectRatio="none">
            {lines.map((line) => (
              <polyline
                key={line.legend}
                points={line.points.map((point) => Object.values(placeOf(point, line)).join()).join(' ')}
                className={css.line[line.look]}
              />
            ))}
          </svg>
          {lines.map((line) => {
            // A line of one point would be invisible.
            const dot = line.dot ?? (line.points.length === 1 ? line.points[0] : undefined);
            const at = dot && placeOf(dot, line);
            return (
              at && (
                <circle
                  key={line.legend}
                  cx={percent(at.x)}
                  cy={percent(at.y)}
                  r="6"
                  className={css.dot[line.look]}
                />
              )
            );
          })}
          {spreadOut(tags).map(({ text, x, y }) => (
            <text key={text} x={percent(x)} y={percent(y)} dx="6" dy="4" className={css.tag}>
              {text}
            </text>
          ))}
        </svg>
      </div>
      <p aria-hidden className={css.flowName}>
        {words.flow}
      </p>
      <figcaption className={css.legend}>
        {lines.map(({ legend, look }) => (
          <span key={legend} className={css.key}>
            <svg aria-hidden className={css.sample}>
              <line x1="0" x2="100%" y1="50%" y2="50%" className={css.line[look]} />
            </svg>
            {legend}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
