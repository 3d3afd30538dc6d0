import { globalStyle, style } from '@vanilla-extract/css';
import { media } from '../../../../blocks/kit/theme/breakpoints';
import { vars } from '../../../../blocks/kit/theme/theme.css';
import { thumbnail, thumbnails, viewer } from '../../../shared/pictures/pictures.css';

const PHONE_PICTURE_HEIGHT = 176;

export const gallery = style([
  viewer,
  {
    position: 'sticky',
    top: `calc(${vars.size.header} + ${vars.space.lg})`,
    '@media': {
      [media.tablet]: { position: 'static', width: 'min(100%, 480px)', marginInline: 'auto' },
      // A low picture with its thumbnails beside it leaves the first screen room for the price.
      [media.phone]: { gridAutoFlow: 'column', gap: vars.space.sm },
    },
  },
]);

globalStyle(`${gallery} > ${thumbnails}`, {
  '@media': { [media.phone]: { flexFlow: 'column', maxHeight: PHONE_PICTURE_HEIGHT, overflowY: 'auto' } },
});
globalStyle(`${gallery} > * > ${thumbnail}`, { flexShrink: 0, '@media': { [media.phone]: { width: 44 } } });

export const picture = style({
  '@media': { [media.phone]: { width: '100%', height: PHONE_PICTURE_HEIGHT } },
});

export const stage = style({
  position: 'relative',
  overflow: 'hidden',
  borderRadius: vars.radius.lg,
  background: vars.color.surface,
  cursor: 'zoom-in',
  ':disabled': { cursor: 'default' },
});

export const zoom = style({
  position: 'absolute',
  bottom: vars.space.md,
  insetInlineEnd: vars.space.md,
  padding: 7,
  borderRadius: '50%',
  background: vars.color.paper,
  color: vars.color.muted,
});
