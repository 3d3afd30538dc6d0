import { style } from '@vanilla-extract/css';
import { layer, media } from '../../../blocks/kit/theme/breakpoints';
import { tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

/** On a phone, the names and two products fit. The edge of a third shows that the products scroll past the names. */
const PHONE = { name: 92, product: 112 };

export const stack = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: vars.space.lg });

export const tools = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${vars.space.sm} ${vars.space.lg}`,
});

export const scroller = style({
  position: 'relative',
  overflowX: 'auto',
  outline: 'none',
  scrollPaddingLeft: PHONE.name,
});

export const table = style([
  tabular,
  {
    width: '100%',
    tableLayout: 'fixed',
    selectors: {
      '&[data-columns="3"]': { minWidth: PHONE.name + 3 * PHONE.product },
      '&[data-columns="4"]': { minWidth: PHONE.name + 4 * PHONE.product },
    },
    '@media': { [media.phone]: { fontSize: vars.text.sm } },
  },
]);

export const row = style({ borderTop: `1px solid ${vars.color.line}` });
export const differentRow = style([row, { background: vars.color.accentSoft, fontWeight: 600 }]);

export const cell = style({
  padding: `10px ${vars.space.lg}`,
  overflowWrap: 'anywhere',
  textAlign: 'start',
  verticalAlign: 'top',
  whiteSpace: 'pre-line',
  '@media': { [media.tablet]: { padding: vars.space.sm } },
});

export const rowName = style([
  cell,
  {
    position: 'sticky',
    left: 0,
    zIndex: layer.raised,
    width: 240,
    background: vars.color.paper,
    color: vars.color.muted,
    fontWeight: 400,
    hyphens: 'auto',
    selectors: { [`${differentRow} &`]: { background: vars.color.accentSoft, color: vars.color.ink } },
    '@media': {
      [media.tablet]: { width: 160, boxShadow: `inset -1px 0 ${vars.color.line}` },
      [media.phone]: { width: PHONE.name, fontSize: vars.text.xs },
    },
  },
]);

export const mark = style({
  display: 'flex',
  float: 'right',
  alignItems: 'center',
  gap: 2,
  color: vars.color.accentStrong,
  fontSize: vars.text.xs,
  fontWeight: 600,
  lineHeight: '22px',
  whiteSpace: 'nowrap',
  '@media': { [media.tablet]: { float: 'none' } },
});

export const missing = style({ color: vars.color.muted, fontWeight: 400 });

export const heading = style({
  position: 'relative',
  display: 'grid',
  justifyItems: 'start',
  gap: vars.space.xs,
  paddingBlock: vars.space.xs,
  fontWeight: 400,
});

export const picture = style({
  width: 'min(100%, 128px)',
  borderRadius: vars.radius.md,
  background: vars.color.surface,
});

export const letter = style({
  position: 'absolute',
  top: 8,
  left: 4,
  display: 'grid',
  placeItems: 'center',
  width: 22,
  height: 22,
  borderRadius: '50%',
  background: vars.color.dark,
  color: vars.color.onDark,
  fontSize: vars.text.xs,
  fontWeight: 700,
});

export const name = style({
  minHeight: 24,
  color: vars.color.accent,
  fontWeight: 600,
  lineHeight: 1.3,
  ':hover': { textDecoration: 'underline' },
});

export const remove = style({ position: 'absolute', top: 4, left: 'min(100% - 32px, 132px)' });

export const curveChoices = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: `${vars.space.md} ${vars.space.section}`,
});

export const figures = style({ color: vars.color.accent, cursor: 'pointer', fontWeight: 600 });

export const curveTables = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 420px), 1fr))',
  alignItems: 'start',
  gap: vars.space.xl,
  marginTop: vars.space.lg,
});

export const curveName = style({ fontWeight: 600 });
