import { style } from '@vanilla-extract/css';
import { media } from '../../blocks/kit/theme/breakpoints';
import { vars } from '../../blocks/kit/theme/theme.css';

export const desk = style({
  display: 'grid',
  gridTemplateColumns: '196px minmax(0, 1fr)',
  alignItems: 'start',
  gap: vars.space.xl,
  paddingBlock: `${vars.space.xl} ${vars.space.section}`,
  '@media': { [media.tablet]: { gridTemplateColumns: 'minmax(0, 1fr)', gap: vars.space.lg } },
});

export const content = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: vars.space.lg });
export const heading = style({ selectors: { '&&': { margin: 0 } } });

export const menuToggle = style({ display: 'none', '@media': { [media.tablet]: { display: 'block' } } });

export const menu = style({
  display: 'grid',
  alignItems: 'start',
  gap: vars.space.sm,
  '@media': {
    [media.tablet]: {
      gridTemplateColumns: 'repeat(auto-fit, minmax(160px, 1fr))',
      marginTop: vars.space.md,
      selectors: { '&[data-open=false]': { display: 'none' } },
    },
  },
});

export const groupLabel = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  minHeight: 32,
  paddingInline: vars.space.sm,
  borderRadius: vars.radius.md,
  color: vars.color.muted,
  fontSize: vars.text.xs,
  fontWeight: 600,
  letterSpacing: '0.04em',
  textTransform: 'uppercase',
  cursor: 'pointer',
  ':hover': { background: vars.color.paper },
  selectors: { '&::-webkit-details-marker': { display: 'none' } },
});

export const groupArrow = style({
  selectors: { 'details:not([open]) &': { transform: 'rotate(-90deg)' } },
});

export const link = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space.sm,
  minHeight: 32,
  paddingInline: vars.space.sm,
  borderRadius: vars.radius.md,
  ':hover': { background: vars.color.paper },
  selectors: { '&[aria-current=page]': { background: vars.color.accent, color: vars.color.onAccent } },
});
