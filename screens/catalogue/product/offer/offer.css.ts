import { style } from '@vanilla-extract/css';
import { media } from '../../../../blocks/kit/theme/breakpoints';
import { tint } from '../../../../blocks/kit/theme/css-fallbacks';
import { muted, tabular, textLink } from '../../../../blocks/kit/theme/text.css';
import { vars } from '../../../../blocks/kit/theme/theme.css';

export const offer = style({
  overflow: 'hidden',
  borderRadius: vars.radius.lg,
  background: vars.color.surface,
  '@media': { [media.phone]: { order: -1 } },
});
export const body = style({ display: 'grid', gap: vars.space.xs, padding: vars.space.lg });

const wrapping = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  gap: `${vars.space.xs} ${vars.space.sm}`,
});

export const campaign = style([
  wrapping,
  {
    justifyContent: 'space-between',
    padding: `10px ${vars.space.lg}`,
    background: vars.color.saleSoft,
    color: vars.color.sale,
  },
]);

export const campaignName = style([wrapping, { fontSize: vars.text.sm, fontWeight: 600 }]);
export const price = wrapping;
export const bundle = style([wrapping, { marginTop: vars.space.xs }]);
export const note = muted;
export const link = style([textLink, { minHeight: 24, fontSize: vars.text.sm }]);

export const coupon = style([
  tabular,
  {
    padding: `2px ${vars.space.sm}`,
    border: `1px dashed ${tint(vars.color.sale, 55)}`,
    borderRadius: vars.radius.sm,
    color: vars.color.sale,
    fontSize: vars.text.xs,
  },
]);
