import { globalStyle, style, styleVariants, type StyleRule } from '@vanilla-extract/css';
import { layer, media } from '../../../blocks/kit/theme/breakpoints';
import { tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

const narrow = (rule: StyleRule): StyleRule => ({ '@media': { [media.tablet]: rule } });
const THUMBNAIL = { wide: 30, narrow: 48 };
const HEAD_HEIGHT = 34;
const padding = '2px 6px';

export const table = style([
  tabular,
  {
    width: '100%',
    border: `1px solid ${vars.color.line}`,
    background: vars.color.paper,
    fontSize: vars.text.sm,
    lineHeight: 1.2,
  },
]);

/** A control that gets the focus must not end up under the header or the column headings. */
globalStyle(`${table} tbody :is(a, button, input)`, {
  scrollMarginTop: `calc(${vars.size.header} + ${HEAD_HEIGHT + 8}px)`,
});

export const head = style(narrow({ display: 'none' }));

export const heading = styleVariants({ start: 'start', end: 'end' } as const, (textAlign) => ({
  position: 'sticky',
  top: vars.size.header,
  zIndex: layer.raised + 1,
  height: HEAD_HEIGHT,
  padding: '0 6px',
  background: vars.color.paper,
  boxShadow: `inset 0 -1px ${vars.color.lineStrong}`,
  color: vars.color.muted,
  fontSize: vars.text.xs,
  fontWeight: 600,
  textAlign,
  selectors: {
    '&[aria-sort]': { color: vars.color.accent },
    '&:first-child': { paddingInlineStart: THUMBNAIL.wide + 14 },
  },
}));

export const afterNumbers = style({ paddingInlineStart: vars.space.md });

export const sortButton = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: vars.space.xs,
  minHeight: 24,
  textAlign: 'inherit',
  ':hover': { color: vars.color.accent },
});

export const row = style({
  height: 36,
  selectors: {
    '& + &': { borderTop: `1px solid ${vars.color.line}` },
    '&:hover, &:focus-within': { background: vars.color.surface },
  },
  ...narrow({
    position: 'relative',
    height: 'auto',
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: `2px ${vars.space.md}`,
    padding: vars.space.md,
    paddingInlineStart: THUMBNAIL.narrow + 20,
    // Four of a page's fifty cards fit a phone's screen, and laying out the rest would block it.
    contentVisibility: 'auto',
    containIntrinsicSize: 'auto 140px',
    // These start new lines for the stock and for the price.
    '::before': { content: '""', order: 1, width: '100%' },
    '::after': { content: '""', order: 1, width: '100%' },
  }),
});

/** A card has no column headings, so a number is named where it stands. */
const named: StyleRule = {
  selectors: { '&::before': { content: 'attr(data-name) " "', color: vars.color.muted } },
};

const CELLS = {
  number: [{}, { width: '100%' }],
  name: [
    { fontWeight: 400, textAlign: 'start' },
    { width: '100%', fontSize: vars.text.md },
  ],
  text: [{}, { ':empty': { display: 'none' } }],
  measure: [
    { textAlign: 'end', whiteSpace: 'nowrap' },
    { ':empty': { display: 'none' }, whiteSpace: 'normal', ...named },
  ],
  availability: [
    { width: 1, paddingInlineStart: vars.space.md },
    { order: 1, flex: 1 },
  ],
  price: [
    { textAlign: 'end', whiteSpace: 'nowrap' },
    { order: 2, textAlign: 'start' },
  ],
  order: [{ width: 1 }, { order: 2, width: 'auto', marginInlineStart: 'auto' }],
  compare: [
    { width: 1 },
    {
      order: 1,
      display: 'flex',
      alignItems: 'center',
      gap: vars.space.sm,
      width: 'auto',
      marginInlineStart: 'auto',
      ...named,
    },
  ],
} satisfies Record<string, [wide: StyleRule, narrow: StyleRule]>;

export const cell = styleVariants(CELLS, ([wide, card]) => ({
  padding,
  ...wide,
  ...narrow({ padding: 0, ...card }),
}));

export const pictured = style({ display: 'flex', alignItems: 'center', gap: vars.space.sm });

export const picture = style({
  flexShrink: 0,
  width: THUMBNAIL.wide,
  borderRadius: vars.radius.sm,
  ...narrow({
    position: 'absolute',
    top: vars.space.md,
    insetInlineStart: vars.space.sm,
    width: THUMBNAIL.narrow,
  }),
});

/** One click selects it for copying. Only a very long one breaks. */
export const partNumber = style({
  width: 'max-content',
  maxWidth: '16ch',
  overflowWrap: 'break-word',
  userSelect: 'all',
  ...narrow({ maxWidth: '100%', color: vars.color.muted }),
});

export const name = style({
  fontWeight: 600,
  ':hover': { color: vars.color.accent, textDecoration: 'underline' },
});
export const unbroken = style({ display: 'inline-block' });
export const note = style({ color: vars.color.muted, fontSize: vars.text.xs });

/** In fifty rows, solid badges would drown the data. */
export const campaign = style({});
globalStyle(`${campaign} > span`, {
  padding: 0,
  background: 'none',
  color: vars.color.sale,
  lineHeight: 'inherit',
});

export const availability = styleVariants(
  { inStock: vars.color.success, toOrder: vars.color.warning, none: vars.color.danger },
  (color, state) => ({ color, whiteSpace: state === 'toOrder' ? 'normal' : 'nowrap' }),
);

export const price = style({
  '@media': { [media.wide]: { flexDirection: 'column', alignItems: 'flex-end' } },
});
globalStyle(`${price} > *`, { '@media': { [media.wide]: { fontSize: vars.text.sm, lineHeight: 1.2 } } });

export const order = style({
  display: 'grid',
  gridTemplateColumns: 'auto auto',
  justifyContent: 'end',
  columnGap: vars.space.xs,
});

/** The field's own box is dropped, so that the reason for a correction can run under the button too. */
export const quantity = style({ selectors: { '&&': { display: 'contents' } } });
globalStyle(`${quantity} > [aria-live]`, {
  gridArea: '2 / 1 / 3 / 3',
  width: 0,
  minWidth: '100%',
  fontSize: vars.text.xs,
});

export const add = style({
  whiteSpace: 'nowrap',
  selectors: { '&&': { minHeight: 28, paddingInline: 10 } },
  ...narrow({ selectors: { '&&': { minHeight: 40, paddingInline: vars.space.lg } } }),
});
