import { globalStyle, style } from '@vanilla-extract/css';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const tag = style([textLink, { fontWeight: 600 }]);

export const facts = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(150px, 1fr))',
  gap: vars.space.lg,
});

/** The selection's actions stay in view while a long list scrolls. */
export const selectionBar = style({
  position: 'sticky',
  bottom: 0,
  paddingBlock: vars.space.sm,
  borderTop: `1px solid ${vars.color.line}`,
  background: vars.color.paper,
});
// What the keyboard reaches must not scroll to behind the bar.
globalStyle(`:root:has(${selectionBar})`, { scrollPaddingBottom: 64 });

export const legend = style({ marginBottom: vars.space.sm, fontWeight: 700 });

export const materials = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(260px, 1fr))',
  alignItems: 'end',
  gap: vars.space.md,
});
