import { style, styleVariants } from '@vanilla-extract/css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const item = style({ display: 'flex', alignItems: 'start', gap: vars.space.md, minWidth: 0 });

export const picture = styleVariants({ full: 72, compact: 56 }, (width) => ({
  flexShrink: 0,
  width,
  borderRadius: vars.radius.md,
}));

export const words = style({ display: 'grid', justifyItems: 'start', gap: 2, minWidth: 0 });
export const compactWords = style({ gap: 0, fontSize: vars.text.sm });

export const name = style({
  minHeight: 24,
  fontWeight: 600,
  lineHeight: 1.35,
  overflowWrap: 'anywhere',
  selectors: { 'a&:hover': { color: vars.color.accent } },
});
