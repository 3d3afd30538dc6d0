import { globalStyle, style } from '@vanilla-extract/css';
import { layer, media } from '../../../blocks/kit/theme/breakpoints';
import { column } from '../../../blocks/kit/ui/column.css';
import { twoLines } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

/** This placeholder keeps the header's space in the page while the header is fixed. */
export const place = style({ height: vars.size.header });

export const header = style({
  position: 'relative',
  zIndex: layer.header,
  height: vars.size.header,
  borderBottom: `1px solid ${vars.color.line}`,
  background: vars.color.paper,
});

export const fixed = style({ position: 'fixed', inset: '0 0 auto', boxShadow: vars.shadow.card });

export const grid = style([
  column,
  {
    position: 'relative',
    display: 'grid',
    gridTemplate: '"logo search tools" minmax(0, 1fr) "menu links links" 44px / 248px minmax(0, 1fr) auto',
    alignItems: 'center',
    columnGap: vars.space.xl,
    height: '100%',
    '@media': {
      [media.tablet]: {
        gridTemplate: '"logo logo tools" minmax(0, 1fr) "menu search search" 56px / auto minmax(0, 1fr) auto',
        columnGap: vars.space.sm,
      },
      [media.phone]: { gridTemplate: '"menu search tools" 100% / auto minmax(0, 1fr) auto' },
    },
  },
]);

export const brand = style({
  gridArea: 'logo',
  justifySelf: 'start',
  display: 'flex',
  alignItems: 'center',
  gap: 10,
  maxWidth: '100%',
  '@media': { [media.phone]: { display: 'none' } },
});

/** A phone's header is one row, and the brand is in the top bar instead. */
export const phoneBrand = style({
  display: 'none',
  flex: 1,
  alignItems: 'center',
  gap: 6,
  minWidth: 24,
  overflow: 'hidden',
  color: vars.color.onDark,
  '@media': { [media.phone]: { display: 'flex' } },
});

export const logo = style({
  flexShrink: 0,
  width: 'auto',
  maxWidth: 120,
  height: 40,
  objectFit: 'contain',
  background: vars.color.paper,
  '@media': { [media.phone]: { maxWidth: 72, height: 26, borderRadius: vars.radius.sm } },
});

export const mark = style([
  logo,
  {
    width: 40,
    padding: 5,
    borderRadius: vars.radius.lg,
    background: vars.color.accent,
    color: vars.color.onAccent,
    '@media': { [media.phone]: { width: 26, padding: 3 } },
  },
]);

export const name = style([
  twoLines,
  {
    fontSize: vars.text.lg,
    fontWeight: 700,
    letterSpacing: '-0.01em',
    lineHeight: 1.15,
    '@media': { [media.phone]: { fontSize: vars.text.xs } },
  },
]);

export const tools = style({ gridArea: 'tools', display: 'flex', alignItems: 'center', gap: vars.space.sm });
// On a phone there is room for the cart's icon only, and its word is left to screen readers.
globalStyle(`${tools} > a, ${tools} > * > button`, {
  '@media': { [media.phone]: { gap: 0, paddingInline: 11, fontSize: 0 } },
});
