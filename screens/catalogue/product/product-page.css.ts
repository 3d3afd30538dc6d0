import { globalStyle, style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { vars } from '../../../blocks/kit/theme/theme.css';

const stack = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignContent: 'start' });

export const sections = style([stack, { gap: vars.space.xl }]);
export const buying = style([
  stack,
  { gap: vars.space.lg, '@media': { [media.phone]: { gap: vars.space.md } } },
]);

export const overview = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 5fr) minmax(0, 6fr)',
  alignItems: 'start',
  gap: 40,
  '@media': {
    [media.tablet]: { gridTemplateColumns: 'minmax(0, 1fr)', gap: vars.space.xl },
    [media.phone]: { gap: vars.space.md },
  },
});

export const tabs = style({
  paddingTop: vars.space.sm,
  '@media': { [media.phone]: { paddingTop: vars.space.xs } },
});
export const recommended = style({ marginTop: vars.space.lg });
export const crumbSpace = style({ height: 56 });

/** On a phone the last crumb would take a line of its own, to repeat the heading. */
export const crumbs = style({});
globalStyle(`${crumbs} nav li:last-child`, { '@media': { [media.phone]: { display: 'none' } } });
