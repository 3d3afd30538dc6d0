import { globalStyle, style } from '@vanilla-extract/css';
import { layer } from '../theme/breakpoints';
import { cqw, tint } from '../theme/css-fallbacks';
import { whenNarrow } from '../theme/narrow';
import { tabular } from '../theme/text.css';
import { vars } from '../theme/theme.css';
import { BALLOON_SIZE } from './balloon-shifts';

/** Any narrower, and neighbouring hotspots overlap: a phone moves their balloons apart instead. */
const MIN_WIDTH = 640;

export const drawing = style({
  position: 'relative',
  containerType: 'inline-size',
  overflow: 'hidden',
  borderRadius: vars.radius.md,
  background: vars.color.surface,
});

/** Zooming leaves its size alone, so that the table below stays where it is. */
export const viewport = style({
  maxHeight: `calc(max(${cqw(100)}, ${MIN_WIDTH}px) * 0.75)`,
  overflow: 'auto',
  scrollbarWidth: 'thin',
  selectors: {
    '&[data-zoomed=true]': { height: `calc(max(${cqw(100)}, ${MIN_WIDTH}px) * 8 / 15)`, cursor: 'grab' },
  },
  '@media': whenNarrow({
    phone: { selectors: { '&[data-zoomed=true]': { height: `calc(${cqw(100)} * 8 / 15)` } } },
  }),
});

export const sheet = style({
  position: 'relative',
  width: `calc(max(100%, ${MIN_WIDTH}px) * var(--zoom))`,
  userSelect: 'none',
  '@media': whenNarrow({ phone: { width: 'calc(100% * var(--zoom))' } }),
});

export const picture = style({ background: 'none', pointerEvents: 'none' });

/** A position's number, on the drawing and in the table. */
export const balloon = style([
  tabular,
  {
    display: 'inline-grid',
    placeItems: 'center',
    minWidth: 28,
    height: 28,
    border: `1.5px solid ${vars.color.accent}`,
    borderRadius: vars.radius.pill,
    background: vars.color.paper,
    color: vars.color.accentStrong,
    fontSize: vars.text.sm,
    fontWeight: 700,
    lineHeight: 1,
    selectors: {
      '&[aria-current=true], [aria-current=true] &': {
        background: vars.color.accent,
        color: vars.color.onAccent,
      },
    },
  },
]);

export const hotspot = style([
  balloon,
  {
    position: 'absolute',
    transform: 'translate(-50%, -50%)',
    boxShadow: vars.shadow.card,
    transition: 'transform 120ms, box-shadow 120ms',
    selectors: {
      '&[aria-current=true]': {
        zIndex: layer.raised,
        transform: 'translate(-50%, -50%) scale(1.2)',
        boxShadow: `0 0 0 2px ${vars.color.paper}, 0 0 0 8px ${tint(vars.color.accent, 35)}`,
      },
    },
    '@media': whenNarrow({
      phone: {
        minWidth: BALLOON_SIZE,
        height: BALLOON_SIZE,
        marginTop: 'var(--phone-shift)',
        fontSize: vars.text.xs,
      },
    }),
  },
]);

/** Joins a balloon that was moved to its part. */
export const leader = style({
  position: 'absolute',
  display: 'none',
  width: 1.5,
  height: 'max(var(--phone-shift), -1 * var(--phone-shift))',
  marginTop: 'min(var(--phone-shift), 0px)',
  background: vars.color.accent,
  '@media': whenNarrow({ phone: { display: 'block' } }),
});

export const idleHotspot = style([
  hotspot,
  { border: `1.5px dashed ${vars.color.lineStrong}`, color: vars.color.muted },
]);

export const zoom = style({
  position: 'absolute',
  right: vars.space.lg,
  bottom: vars.space.lg,
  display: 'flex',
  gap: vars.space.xs,
  // On a phone they would cover the last parts.
  '@media': whenNarrow({ phone: { position: 'static', justifyContent: 'flex-end', padding: vars.space.sm } }),
});
globalStyle(`${zoom} [aria-disabled=true]`, { opacity: 0.5 });
