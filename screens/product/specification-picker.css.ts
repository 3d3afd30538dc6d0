import { style } from '@vanilla-extract/css';
import { vars } from '../../blocks/kit/theme.css';

export const option = style({
  position: 'relative',
  padding: `7px ${vars.space.md}`,
  border: `1px solid ${vars.color.lineStrong}`,
  borderRadius: vars.radius.md,
  fontSize: vars.text.sm,
  fontWeight: 600,
  ':hover': { borderColor: vars.color.accent },
  selectors: {
    '&:has(:checked)': {
      borderColor: vars.color.accent,
      background: vars.color.accentSoft,
      boxShadow: `inset 0 0 0 1px ${vars.color.accent}`,
      color: vars.color.accentStrong,
    },
    '&:has(:disabled)': {
      borderColor: vars.color.lineStrong,
      borderStyle: 'dashed',
      color: vars.color.muted,
      fontWeight: 400,
      textDecoration: 'line-through',
    },
    '&:has(:focus-visible)': { outline: `2px solid ${vars.color.accent}`, outlineOffset: 2 },
  },
});

export const radio = style({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  opacity: 0,
  cursor: 'pointer',
  ':disabled': { cursor: 'not-allowed' },
});

export const soldOut = style({
  marginInlineStart: vars.space.xs,
  color: vars.color.muted,
  fontSize: vars.text.xs,
  fontWeight: 400,
});

export const note = style({ width: '100%', color: vars.color.muted, fontSize: vars.text.xs });
