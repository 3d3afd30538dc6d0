import { globalStyle, style } from '@vanilla-extract/css';
import { media } from '../../../../blocks/kit/theme/breakpoints';
import { vars } from '../../../../blocks/kit/theme/theme.css';

export const figures = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(136px, 1fr))',
  gap: vars.space.md,
});
export const figure = style({ fontSize: vars.text.lg, fontWeight: 600, fontVariantNumeric: 'tabular-nums' });

export const heading = style({ marginBottom: vars.space.sm, fontWeight: 600, textAlign: 'start' });
export const summary = style({ marginTop: vars.space.sm, color: vars.color.accentStrong, cursor: 'pointer' });

export const chart = style({
  display: 'flex',
  gap: '1%',
  height: 200,
  paddingTop: '1.5em',
  fontSize: vars.text.xs,
  // The last month's label is wider than its column.
  '@media': { [media.phone]: { paddingInlineEnd: vars.space.lg } },
});
export const column = style({ display: 'grid', flex: 1, gridTemplateRows: '1fr 1.8em', minWidth: 0 });
export const track = style({
  display: 'flex',
  alignItems: 'flex-end',
  borderBottom: `1px solid ${vars.color.lineStrong}`,
});
export const columnBar = style({
  position: 'relative',
  width: '100%',
  maxWidth: 64,
  marginInline: 'auto',
  borderRadius: `${vars.radius.sm} ${vars.radius.sm} 0 0`,
  background: vars.color.accent,
});

/** A label may be wider than its column, and stays centred on it. */
const label = style({ display: 'flex', justifyContent: 'center', whiteSpace: 'nowrap' });
export const value = style([label, { position: 'absolute', insetInline: 0, bottom: '100%' }]);
export const month = style([label, { minWidth: 0, paddingTop: vars.space.xs, color: vars.color.muted }]);
export const wideOnly = style({ '@media': { [media.phone]: { visibility: 'hidden' } } });

export const rankings = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 340px), 1fr))',
  alignItems: 'start',
  gap: vars.space.xl,
});

export const table = style({ width: '100%', fontSize: vars.text.sm, fontVariantNumeric: 'tabular-nums' });
globalStyle(`${table} :is(th, td)`, { paddingBlock: vars.space.xs, fontWeight: 400, verticalAlign: 'top' });
globalStyle(`${table} thead`, { color: vars.color.muted });
export const name = style({ width: '100%', textAlign: 'start', overflowWrap: 'anywhere' });
export const number = style({ paddingInlineStart: vars.space.md, textAlign: 'end', whiteSpace: 'nowrap' });
export const rowBar = style({
  height: 6,
  marginTop: 2,
  borderRadius: vars.radius.sm,
  background: vars.color.accent,
});
