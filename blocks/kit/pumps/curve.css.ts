import { style, styleVariants } from '@vanilla-extract/css';
import { whenNarrow } from '../theme/narrow';
import { muted, tabular } from '../theme/text.css';
import { vars } from '../theme/theme.css';

export const form = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 200px)) auto minmax(max-content, 1fr)',
  alignItems: 'start',
  gap: `${vars.space.md} ${vars.space.lg}`,
  padding: vars.space.lg,
  borderRadius: vars.radius.md,
  background: vars.color.surface,
  '@media': whenNarrow({ tablet: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } }),
});

export const units = style({
  marginInline: vars.space.sm,
  '@media': whenNarrow({ tablet: { gridColumn: '1 / -1', margin: 0 } }),
});

/** Level with the inputs, below their labels. */
export const submit = style({
  justifySelf: 'end',
  marginTop: vars.space.xl,
  '@media': whenNarrow({ tablet: { gridColumn: '1 / -1', justifySelf: 'stretch', marginTop: 0 } }),
});

const axisName = style({ fontSize: vars.text.sm, fontWeight: 600 });
export const axisNames = style([axisName, { display: 'flex', justifyContent: 'space-between' }]);
export const flowName = style([axisName, { textAlign: 'center' }]);

export const plot = style({ padding: '14px 34px 26px 40px' });

export const chart = style([
  tabular,
  {
    display: 'block',
    width: '100%',
    height: 300,
    overflow: 'visible',
    fill: vars.color.muted,
    fontSize: vars.text.xs,
    '@media': whenNarrow({ phone: { height: 220 } }),
  },
]);

export const grid = style({ stroke: vars.color.line, shapeRendering: 'crispEdges' });

/** They differ in pattern as well as in colour. */
const LINES = {
  head: { color: vars.color.accent, width: 3, dashes: 'none' },
  slowed: { color: vars.color.accent, width: 1.5, dashes: 'none' },
  efficiency: { color: vars.color.success, width: 2, dashes: '7 4' },
  duty: { color: vars.color.sale, width: 1.5, dashes: '2 3' },
  power: { color: vars.color.ink, width: 2.5, dashes: 'none' },
  npsh: { color: vars.color.warning, width: 2, dashes: '10 3 2 3' },
  // The pumps of a comparison.
  first: { color: vars.color.accent, width: 3, dashes: 'none' },
  second: { color: vars.color.sale, width: 3, dashes: '9 4' },
  third: { color: vars.color.success, width: 3, dashes: '3 3' },
  fourth: { color: vars.color.ink, width: 3, dashes: '12 3 3 3' },
};

export const line = styleVariants(LINES, ({ color, width, dashes }) => ({
  fill: 'none',
  stroke: color,
  strokeWidth: width,
  strokeDasharray: dashes,
  strokeLinejoin: 'round',
  vectorEffect: 'non-scaling-stroke',
}));

export const colour = styleVariants(LINES, ({ color }) => ({ color }));

export const dot = styleVariants(LINES, ({ color }) => ({
  fill: color,
  stroke: vars.color.paper,
  strokeWidth: 2,
}));

/** The outline keeps it readable where it crosses another line. */
export const tag = style({
  fill: vars.color.ink,
  stroke: vars.color.paper,
  strokeWidth: 4,
  paintOrder: 'stroke',
  fontSize: vars.text.sm,
  fontWeight: 700,
});

export const legend = style([
  muted,
  {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'center',
    gap: `${vars.space.xs} ${vars.space.lg}`,
    marginTop: vars.space.md,
  },
]);

export const key = style({ display: 'inline-flex', alignItems: 'center', gap: 6 });
export const sample = style({ flexShrink: 0, width: 30, height: 8 });

export const table = style([tabular, { width: '100%', fontSize: vars.text.sm }]);
export const cell = style({
  padding: `6px ${vars.space.sm}`,
  borderBottom: `1px solid ${vars.color.line}`,
  textAlign: 'end',
  '@media': whenNarrow({ phone: { paddingInline: 3 } }),
});
export const heading = style([
  cell,
  { color: vars.color.muted, fontSize: vars.text.xs, hyphens: 'auto', overflowWrap: 'anywhere' },
]);

export const figures = style({ display: 'flex', flexWrap: 'wrap', gap: `${vars.space.xs} ${vars.space.xl}` });
export const figureName = style({ color: vars.color.muted, fontSize: vars.text.xs });
export const figureValue = style([tabular, { fontWeight: 700 }]);

/** A chart beside a list or a table. */
export const split = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr)',
  alignItems: 'start',
  gap: vars.space.xxl,
  '@media': whenNarrow({ tablet: { gridTemplateColumns: 'minmax(0, 1fr)', gap: vars.space.xl } }),
});

export const stack = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space.lg,
  color: vars.color.ink,
});
