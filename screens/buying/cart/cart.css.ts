import { globalStyle, style, styleVariants, type StyleRule } from '@vanilla-extract/css';
import { layer, media } from '../../../blocks/kit/theme/breakpoints';
import { unsupported } from '../../../blocks/kit/theme/css-fallbacks';
import { panel } from '../../../blocks/kit/ui/panel.css';
import { muted, tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

/** Below this width a line does not fit in one row. The breakpoint allows for the summary beside the lines. */
const whenNarrow = (rule: StyleRule): StyleRule => ({
  '@container': { '(max-width: 760px)': rule },
  '@supports': { [unsupported.containers]: { '@media': { '(max-width: 1160px)': rule } } },
});

export const content = style({ outline: 'none' });

export const toolbar = style([
  panel,
  {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    justifyContent: 'end',
    gap: vars.space.xs,
    padding: `${vars.space.sm} ${vars.space.sm} ${vars.space.sm} ${vars.space.lg}`,
  },
]);

export const finder = style({ width: '100%', paddingBlock: vars.space.xs });

export const selectAll = style({ marginInlineEnd: 'auto' });

export const lineTools = style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'end',
  gap: vars.space.xs,
});
// A phone shows only the icons, which fit beside the checkbox. The labels stay for screen readers.
globalStyle(`${lineTools} > button`, { '@media': { [media.phone]: { gap: 0, fontSize: 0 } } });

export const shop = style({ containerType: 'inline-size' });

const columns = style({
  display: 'grid',
  gridTemplate: '"select item price quantity subtotal tools" / 24px minmax(0, 1fr) 108px 126px 116px 64px',
  alignItems: 'center',
  columnGap: vars.space.sm,
  paddingInline: vars.space.lg,
});

export const shopHeader = style([
  columns,
  {
    paddingBlock: vars.space.md,
    ...whenNarrow({ gridTemplate: '"select item" / 24px minmax(0, 1fr)' }),
  },
]);

export const shopName = style({ gridArea: 'item', ':hover': { color: vars.color.accent } });

export const heading = styleVariants(
  { price: 'end', quantity: 'center', subtotal: 'end' },
  (justifySelf, gridArea) => [muted, { gridArea, justifySelf, ...whenNarrow({ display: 'none' }) }],
);

const anyLine = style([
  columns,
  {
    gridTemplateAreas: '"select item price quantity subtotal tools" ". notes notes notes notes notes"',
    borderTop: `1px solid ${vars.color.line}`,
    ...whenNarrow({
      gridTemplate: `"select item item tools" ". notes notes notes" ". quantity price price" ". quantity subtotal subtotal" / 24px 126px minmax(0, 1fr) 64px`,
      alignItems: 'start',
    }),
  },
]);

export const line = styleVariants({ full: vars.space.lg, dense: vars.space.xs }, (paddingBlock) => [
  anyLine,
  { paddingBlock },
]);

export const select = style({ gridArea: 'select' });
export const item = style({ gridArea: 'item', ...whenNarrow({ marginBottom: vars.space.xs }) });

/** A dense line's notes have the whole width below it, and start under its name. */
export const notes = style({
  gridArea: 'notes',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: vars.space.md,
  paddingInlineStart: `calc(40px + ${vars.space.md})`,
  ':empty': { display: 'none' },
  ...whenNarrow({ paddingInlineStart: 0, paddingBottom: vars.space.xs }),
});

export const quantity = style({ gridArea: 'quantity' });
export const tools = style({ gridArea: 'tools', display: 'flex', justifyContent: 'end' });

export const unitPrice = style([
  tabular,
  {
    gridArea: 'price',
    display: 'grid',
    justifyItems: 'end',
    paddingInlineEnd: vars.space.sm,
    ...whenNarrow({
      display: 'block',
      paddingInlineEnd: 0,
      color: vars.color.muted,
      fontSize: vars.text.sm,
      textAlign: 'end',
    }),
  },
]);

export const subtotal = style([
  tabular,
  { gridArea: 'subtotal', justifySelf: 'end', fontWeight: 700, whiteSpace: 'nowrap' },
]);

export const problem = style({ color: vars.color.danger, fontSize: vars.text.sm, fontWeight: 600 });

export const listPrice = style({
  width: '100%',
  fontSize: vars.text.sm,
  // Beside a picture the column is too narrow for a sentence, so it runs on below the tools.
  ...whenNarrow({ selectors: { [`${item} &`]: { width: 'calc(100% + 64px)', flexShrink: 0 } } }),
});

const BAR_HEIGHT = 60;

export const checkoutBar = style([
  panel,
  {
    position: 'sticky',
    bottom: 0,
    zIndex: layer.sticky,
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: vars.space.sm,
    minHeight: BAR_HEIGHT,
    padding: `${vars.space.xs} ${vars.space.lg}`,
    '@media': { [media.wide]: { display: 'none' } },
  },
]);
// What the keyboard reaches must not scroll to behind the bar.
globalStyle(`:root:has(${checkoutBar})`, {
  '@media': { [media.tablet]: { scrollPaddingBottom: BAR_HEIGHT } },
});
