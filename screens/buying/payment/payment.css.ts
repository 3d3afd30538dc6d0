import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';
import { stack } from '../../shared/layout/layout.css';

export const page = style([stack, { maxWidth: 720, marginInline: 'auto' }]);

const centred = style({ display: 'grid', justifyItems: 'center', gap: vars.space.sm, textAlign: 'center' });

export const header = style([centred, { paddingBlock: `${vars.space.xxl} ${vars.space.sm}` }]);
export const emblem = style({
  display: 'grid',
  placeItems: 'center',
  width: 64,
  height: 64,
  borderRadius: '50%',
});
export const title = style({
  fontSize: vars.text.xxl,
  fontWeight: 700,
  letterSpacing: '-0.01em',
  outline: 'none',
});
export const lead = style({ maxWidth: '56ch', color: vars.color.muted, textWrap: 'balance' });

const wrapping = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${vars.space.sm} ${vars.space.md}`,
});

export const timeLeft = style([wrapping, { alignItems: 'baseline', justifyContent: 'center' }]);
export const links = style([wrapping, { justifyContent: 'center', marginTop: vars.space.sm }]);

export const demo = style([
  wrapping,
  {
    padding: vars.space.lg,
    border: `1px dashed ${vars.color.warning}`,
    borderRadius: vars.radius.lg,
    background: vars.color.warningSoft,
  },
]);
export const demoWords = style({ flex: '1 1 280px' });

export const detail = style({
  display: 'grid',
  gridTemplateColumns: '180px minmax(0, 1fr)',
  alignItems: 'center',
  columnGap: vars.space.lg,
  paddingBlock: 6,
  borderTop: `1px solid ${vars.color.line}`,
  '@media': { [media.phone]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});
export const term = style({ color: vars.color.muted, fontSize: vars.text.sm });
export const value = style([
  tabular,
  {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: vars.space.sm,
    fontWeight: 600,
    overflowWrap: 'anywhere',
  },
]);
export const copy = style({ color: vars.color.accent });

export const action = style({ justifySelf: 'start' });

export const cashier = centred;
export const qrCode = style({ width: 220, marginBlock: vars.space.sm });

export const order = style([
  wrapping,
  {
    paddingBlock: vars.space.md,
    borderTop: `1px solid ${vars.color.line}`,
    ':last-child': { paddingBottom: 0 },
  },
]);
export const orderName = style([
  tabular,
  { display: 'grid', justifyItems: 'start', marginInlineEnd: 'auto' },
]);

export const repriced = style({ marginTop: vars.space.sm });

export const tax = style({ marginTop: vars.space.sm, color: vars.color.muted, textAlign: 'end' });
