import { globalStyle, style } from '@vanilla-extract/css';
import { layer, media } from '../../../blocks/kit/theme/breakpoints';
import { dvh } from '../../../blocks/kit/theme/css-fallbacks';
import { vars } from '../../../blocks/kit/theme/theme.css';
import { column } from '../../../blocks/kit/ui/column.css';

const HEIGHT = 64;

export const toggle = style({ flexShrink: 0, color: vars.color.muted, fontSize: vars.text.sm });
globalStyle(`${toggle} label`, { alignItems: 'center' });
globalStyle(`${toggle} input`, { marginTop: 0 });

/** Sticky rather than fixed, so that it ends with the screen and never covers the footer. */
export const tray = style({
  position: 'sticky',
  bottom: 0,
  // This also holds it down there below a short list.
  top: `calc(${dvh(100)} - ${HEIGHT + 2}px)`,
  outline: 'none',
  zIndex: layer.sticky,
  marginBlock: `${vars.space.section} calc(-1 * ${vars.space.section})`,
  borderBlock: `1px solid ${vars.color.line}`,
  background: vars.color.paper,
  boxShadow: '0 -6px 20px -10px rgb(18 38 58 / 0.3)',
});
// What the keyboard reaches must not scroll to behind the tray.
globalStyle(`:root:has(${tray})`, { scrollPaddingBottom: HEIGHT + 16 });

export const row = style([
  column,
  { display: 'flex', alignItems: 'center', gap: vars.space.sm, height: HEIGHT },
]);

export const items = style({
  display: 'grid',
  flex: 1,
  gridTemplateColumns: 'repeat(4, minmax(0, 1fr))',
  gap: vars.space.sm,
  '@media': { [media.phone]: { display: 'flex', minWidth: 0 } },
});

export const item = style({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: vars.space.sm,
  minWidth: 0,
  borderRadius: vars.radius.md,
  background: vars.color.surface,
  fontSize: vars.text.sm,
});

export const picture = style({ flexShrink: 0, width: 44, borderRadius: vars.radius.md });

export const words = style({
  display: 'grid',
  flex: 1,
  minWidth: 0,
  lineHeight: 1.3,
  '@media': { [media.phone]: { display: 'none' } },
});

/** On a phone, the whole picture is the button. */
export const remove = style({
  flexShrink: 0,
  '@media': {
    [media.phone]: {
      position: 'absolute',
      inset: '-6px -6px 0 0',
      alignItems: 'flex-start',
      justifyContent: 'flex-end',
      width: 'auto',
      height: 'auto',
    },
  },
});
globalStyle(`${remove} svg`, {
  '@media': {
    [media.phone]: { padding: 2, borderRadius: '50%', background: vars.color.dark, color: vars.color.onDark },
  },
});

export const clear = style({ '@media': { [media.phone]: { display: 'none' } } });
export const open = style({ flexShrink: 0 });
