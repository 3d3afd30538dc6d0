import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { muted, tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';
import { tone } from '../../../blocks/kit/theme/tones.css';

export const layout = style({
  display: 'grid',
  gridTemplateColumns: '256px minmax(0, 1fr)',
  alignItems: 'start',
  gap: vars.space.xl,
  marginTop: vars.space.xl,
  '@media': {
    [media.tablet]: { gridTemplateColumns: 'minmax(0, 1fr)', gap: vars.space.md, marginTop: vars.space.lg },
  },
});

export const menu = style({ padding: vars.space.sm });

export const menuLink = style({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space.md,
  width: '100%',
  minHeight: 36,
  padding: `${vars.space.xs} ${vars.space.md}`,
  borderRadius: vars.radius.md,
  lineHeight: 1.25,
  textAlign: 'start',
  ':hover': { background: vars.color.surface },
  selectors: {
    '&[aria-current=page]': {
      background: vars.color.accentSoft,
      color: vars.color.accentStrong,
    },
  },
});
export const menuLabel = style({ flex: 1 });

export const menuToggle = style([
  menuLink,
  { display: 'none', fontWeight: 600, '@media': { [media.tablet]: { display: 'flex' } } },
]);

export const menuGroup = style({
  paddingBlock: vars.space.sm,
  selectors: { 'div + &': { borderTop: `1px solid ${vars.color.line}` } },
  '@media': { [media.tablet]: { selectors: { '[aria-expanded=false] ~ &': { display: 'none' } } } },
});

export const menuGroupLabel = style({
  padding: `${vars.space.xs} ${vars.space.md}`,
  color: vars.color.muted,
  fontSize: vars.text.xs,
  fontWeight: 600,
});

export const notices = style([
  tone.accent,
  {
    display: 'flex',
    alignItems: 'center',
    gap: vars.space.md,
    minHeight: 48,
    paddingInline: `${vars.space.lg} ${vars.space.sm}`,
    borderRadius: vars.radius.lg,
  },
]);
export const noticeLines = style({ flex: 1, minWidth: 0 });
export const notice = style({
  display: 'flex',
  alignItems: 'center',
  minHeight: 48,
  fontSize: vars.text.sm,
  outlineOffset: -2,
  ':hover': { textDecoration: 'underline' },
});

export const counts = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(4, minmax(0, 1fr))',
  gap: vars.space.md,
  '@media': { [media.phone]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});
export const count = style({
  display: 'grid',
  alignContent: 'start',
  height: '100%',
  padding: `${vars.space.md} ${vars.space.lg}`,
  border: `1px solid ${vars.color.line}`,
  borderRadius: vars.radius.md,
  ':hover': { borderColor: vars.color.accent },
});
export const figure = style([tabular, { fontSize: vars.text.xl, fontWeight: 700 }]);

export const profile = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) 260px',
  alignItems: 'start',
  gap: vars.space.xxl,
  marginTop: vars.space.xl,
  '@media': { [media.phone]: { gridTemplateColumns: 'minmax(0, 1fr)', gap: vars.space.xl } },
});
export const standing = style({
  padding: vars.space.lg,
  borderRadius: vars.radius.md,
  background: vars.color.surface,
  '@media': { [media.phone]: { order: -1 } },
});

export const narrowForm = style({ maxWidth: 440 });
export const stepForm = style([narrowForm, { margin: `${vars.space.xxl} auto 0`, outline: 'none' }]);

export const message = style({ border: `1px solid ${vars.color.line}`, borderRadius: vars.radius.md });
export const messageHead = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${vars.space.xs} ${vars.space.md}`,
  padding: `${vars.space.md} ${vars.space.lg}`,
  cursor: 'pointer',
  ':hover': { color: vars.color.accent },
});
export const messageTitle = style({
  minWidth: 0,
  overflowWrap: 'anywhere',
  selectors: { '[data-unread=true] > &': { fontWeight: 700 } },
});
export const messageDate = style([muted, tabular, { marginInlineStart: 'auto' }]);
export const messageBody = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space.md,
  padding: `0 ${vars.space.lg} ${vars.space.lg}`,
});
