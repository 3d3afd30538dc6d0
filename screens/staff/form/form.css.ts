import { globalStyle, style } from '@vanilla-extract/css';
import { fieldStack } from '../../../blocks/kit/forms/field.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

const outlined = { border: `1px solid ${vars.color.line}`, borderRadius: vars.radius.md };

/** The footer stays visible at the bottom of a long form, and extends over the dialog's padding. */
export const footer = style({
  position: 'sticky',
  bottom: `calc(-1 * ${vars.space.xl})`,
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'flex-end',
  gap: vars.space.md,
  marginBlock: `${vars.space.xl} calc(-1 * ${vars.space.xl})`,
  paddingBlock: vars.space.md,
  borderTop: `1px solid ${vars.color.line}`,
  background: vars.color.paper,
});
globalStyle(`form:has(> ${footer}) :is(input, select, textarea, button, summary)`, {
  scrollMarginBlock: '32px 180px',
});

export const failure = style({ width: '100%' });

export const narrowFields = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(104px, 1fr))',
  gap: vars.space.sm,
  width: '100%',
});

export const texts = style({ ...outlined, padding: `0 ${vars.space.md} ${vars.space.md}` });

export const rows = style([fieldStack, { gap: vars.space.sm, width: '100%' }]);
export const row = style({ ...outlined, position: 'relative', paddingInline: vars.space.md });
export const rowTitle = style({ padding: `${vars.space.sm} ${vars.space.xxl} ${vars.space.sm} 0` });
export const summary = style([rowTitle, { color: vars.color.accentStrong, cursor: 'pointer' }]);
export const rowFields = style([fieldStack, { gap: vars.space.md, paddingBottom: vars.space.md }]);
export const rowRemove = style({ position: 'absolute', top: 3, insetInlineEnd: 3 });

export const offer = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space.sm,
  width: '100%',
  padding: vars.space.sm,
  borderRadius: vars.radius.md,
  textAlign: 'start',
  ':hover': { background: vars.color.accentSoft },
  selectors: { '&[aria-disabled=true]': { color: vars.color.muted, textDecoration: 'line-through' } },
});

export const checkboxes = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
  gap: `${vars.space.sm} ${vars.space.lg}`,
  width: '100%',
});
