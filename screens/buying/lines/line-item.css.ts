import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const item = style({ display: 'flex', alignItems: 'start', gap: vars.space.md, minWidth: 0 });

export const picture = styleVariants({ full: 72, compact: 56, dense: 40 }, (width) => ({
  flexShrink: 0,
  width,
  borderRadius: vars.radius.md,
}));

const stacked = style({ display: 'grid', justifyItems: 'start', minWidth: 0 });

export const words = styleVariants({
  full: [stacked, { gap: 2 }],
  compact: [stacked, { fontSize: vars.text.sm }],
  dense: {
    display: 'flex',
    flex: 1,
    flexWrap: 'wrap',
    alignItems: 'baseline',
    columnGap: vars.space.sm,
    minWidth: 0,
    fontSize: vars.text.sm,
    lineHeight: 1.3,
  },
});

export const ownLine = style({ display: 'flex', alignItems: 'center', width: '100%' });

export const denseList = style({ borderBottom: `1px solid ${vars.color.line}` });
globalStyle(`${denseList} > li`, { paddingBlock: vars.space.xs, borderTop: `1px solid ${vars.color.line}` });

export const name = style({
  minHeight: 24,
  fontWeight: 600,
  lineHeight: 1.35,
  overflowWrap: 'anywhere',
  selectors: { 'a&:hover': { color: vars.color.accent } },
});
