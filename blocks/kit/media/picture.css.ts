import { style, styleVariants } from '@vanilla-extract/css';
import { tint } from '../theme/css-fallbacks';
import { vars } from '../theme/theme.css';

export const frame = style({ position: 'relative', display: 'block', overflow: 'hidden' });

/**
 * Left to itself, a phone fetches and paints every lazy picture within several screens, and every slide of a
 * carousel. A fitted picture takes its size from its frame, so skipping a far one moves nothing.
 */
export const skippedWhenFar = style({ contentVisibility: 'auto' });

export const natural = style({ width: '100%', height: 'auto' });

export const fitted = styleVariants({ cover: 'cover', contain: 'contain' } as const, (objectFit) => ({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  objectFit,
}));

const gridLine = `${tint(vars.color.accent, 7)} 1px, transparent 1px`;

/** The placeholder: a drawing-paper background with the logo. */
export const fallback = style({
  position: 'absolute',
  inset: 0,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  background: `linear-gradient(${gridLine}), linear-gradient(90deg, ${gridLine}), ${vars.color.accentSoft}`,
  backgroundPosition: 'center',
  backgroundSize: '20px 20px',
  color: tint(vars.color.accent, 35),
});

export const mark = style({ width: 'min(50%, 72px)', maxHeight: '60%' });
