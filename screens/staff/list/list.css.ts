import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const scroller = style({ position: 'relative', overflowX: 'auto' });

export const stack = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: vars.space.lg });

export const toolbar = style({ display: 'flex', justifyContent: 'space-between', gap: vars.space.md });
globalStyle(`${toolbar} > :is(a, button)`, { flexShrink: 0 });
export const search = style({ flex: '0 1 440px', minWidth: 0 });

export const lines = style({ display: 'flex', alignItems: 'flex-start', gap: vars.space.md });
export const words = style({ minWidth: 0, whiteSpace: 'pre-line' });
export const thumbnail = style({ flex: '0 0 48px', borderRadius: vars.radius.md });

export const facts = style({
  display: 'grid',
  gap: vars.space.xs,
  padding: vars.space.md,
  borderRadius: vars.radius.md,
  background: vars.color.surface,
});

export const fact = style({
  display: 'grid',
  gridTemplateColumns: 'min(132px, 35%) minmax(0, 1fr)',
  alignItems: 'baseline',
  gap: vars.space.md,
  whiteSpace: 'pre-line',
});
