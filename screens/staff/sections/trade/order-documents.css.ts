import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../../../../blocks/kit/theme/theme.css';

export const fileField = style({});
globalStyle(`${fileField} input::file-selector-button`, {
  marginInlineEnd: vars.space.md,
  padding: 0,
  border: 0,
  background: 'none',
  color: vars.color.accent,
  font: 'inherit',
  fontWeight: 600,
  cursor: 'pointer',
});
