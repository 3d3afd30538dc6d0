import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const shell = style({
  background: vars.color.surface,
  '@media': { [media.phone]: { vars: { [vars.size.header]: '56px' } } },
});

/** The minimum height keeps the footer out of sight while a screen loads, which avoids a layout shift. */
export const main = style({
  display: 'flow-root',
  minHeight: `calc(100vh - ${vars.size.header})`,
  paddingBottom: vars.space.section,
  outline: 'none',
});
