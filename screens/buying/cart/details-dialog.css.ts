import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const share = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr) 164px 92px 32px',
  alignItems: 'start',
  gap: vars.space.sm,
  paddingBottom: vars.space.md,
  borderBottom: `1px solid ${vars.color.line}`,
  '@media': { [media.phone]: { gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr) 32px' } },
});

/** The margin lines the button up with the inputs, below their labels. */
export const remove = style({
  marginTop: 28,
  color: vars.color.muted,
  '@media': { [media.phone]: { gridArea: '1 / 3 / 3' } },
});
