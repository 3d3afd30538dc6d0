import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { muted } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const identity = style({ display: 'grid', alignContent: 'start', gap: vars.space.sm, minWidth: 0 });
export const heading = style({ display: 'flex', alignItems: 'center', gap: vars.space.md });
export const logo = style({ flexShrink: 0, width: 56, borderRadius: vars.radius.lg });

export const name = styleVariants({ h1: vars.text.xl, h2: vars.text.lg }, (fontSize) => ({
  minWidth: 0,
  fontSize,
  fontWeight: 700,
}));

export const brief = style({ maxWidth: '44em', color: vars.color.muted, whiteSpace: 'pre-line' });
export const address = style([muted, { display: 'flex', gap: 6 }]);
export const pin = style({ marginTop: 3 });

/** On the shop's own page, a wide window has the texts beside the logo, which leaves the first screen to the products. */
export const banner = style({
  '@media': {
    [media.wide]: {
      position: 'relative',
      display: 'flex',
      flexWrap: 'wrap',
      alignItems: 'baseline',
      alignContent: 'center',
      gap: `0 ${vars.space.lg}`,
      minHeight: 56,
      paddingInlineStart: 68,
    },
  },
});
globalStyle(`${banner} ${heading}`, { '@media': { [media.wide]: { width: '100%' } } });
globalStyle(`${banner} ${logo}`, {
  '@media': { [media.wide]: { position: 'absolute', top: 0, insetInlineStart: 0 } },
});
