import { style } from '@vanilla-extract/css';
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

export const materials = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
  alignItems: 'end',
  gap: vars.space.md,
});
