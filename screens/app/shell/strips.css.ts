// Styles for the thin strips above and below the header.
import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { column } from '../../../blocks/kit/ui/column.css';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const row = style([
  column,
  { display: 'flex', alignItems: 'center', gap: vars.space.sm, minHeight: 36, fontSize: vars.text.sm },
]);

export const words = style({
  display: 'flex',
  flex: 1,
  flexWrap: 'wrap',
  columnGap: vars.space.lg,
  minWidth: 0,
  paddingBlock: vars.space.xs,
  alignItems: 'center',
});

export const wideOnly = style({ '@media': { [media.phone]: { display: 'none' } } });

export const link = style([
  textLink,
  {
    color: 'inherit',
    fontWeight: 600,
    lineHeight: '24px',
    '@media': { [media.phone]: { fontSize: vars.text.xs } },
  },
]);

export const tipsBand = style({ borderBottom: `1px solid ${vars.color.line}`, background: vars.color.paper });

export const tips = style([
  row,
  {
    flexWrap: 'wrap',
    gap: `2px ${vars.space.xl}`,
    paddingBlock: 6,
    '@media': { [media.phone]: { columnGap: vars.space.md, fontSize: vars.text.xs } },
  },
]);

export const tip = style({ display: 'flex', alignItems: 'center', gap: 6, color: vars.color.muted });
export const tipIcon = style({ color: vars.color.accent });

export const promo = style([
  tip,
  {
    marginInlineStart: 'auto',
    color: vars.color.sale,
    fontWeight: 600,
    '@media': { [media.tablet]: { marginInlineStart: 0 } },
  },
]);
