import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { unsupported } from '../../../blocks/kit/theme/css-fallbacks';
import { vars } from '../../../blocks/kit/theme/theme.css';

const ring = { outline: `2px solid ${vars.color.accent}`, outlineOffset: -1 };

export const box = style({
  gridArea: 'search',
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  maxWidth: 720,
  height: 42,
  border: `1px solid ${vars.color.lineStrong}`,
  borderRadius: vars.radius.md,
  background: vars.color.paper,
  selectors: { '&:has(input:focus)': ring },
  '@supports': { [unsupported.has]: { ':focus-within': ring } },
  '@media': { [media.tablet]: { maxWidth: 'none' }, [media.phone]: { position: 'static' } },
});

export const scope = style({
  alignSelf: 'stretch',
  paddingInline: vars.space.sm,
  border: 0,
  borderInlineEnd: `1px solid ${vars.color.line}`,
  borderRadius: `${vars.radius.md} 0 0 ${vars.radius.md}`,
  background: vars.color.surface,
  fontSize: vars.text.sm,
  cursor: 'pointer',
  '@media': { [media.phone]: { paddingInline: vars.space.xs, fieldSizing: 'content' } },
});

export const input = style({
  flex: 1,
  alignSelf: 'stretch',
  width: 0,
  paddingInline: vars.space.md,
  border: 0,
  outline: 'none',
  background: 'none',
  textOverflow: 'ellipsis',
  '::placeholder': { color: vars.color.muted },
  '@media': { [media.phone]: { paddingInline: `${vars.space.sm} 0`, fontSize: 16 } },
});

export const submit = style({
  display: 'grid',
  placeItems: 'center',
  width: 56,
  height: 42,
  marginInlineEnd: -1,
  borderRadius: `0 ${vars.radius.md} ${vars.radius.md} 0`,
  background: vars.color.accent,
  color: vars.color.onAccent,
  ':hover': { background: vars.color.accentStrong },
  '@media': { [media.phone]: { width: 38 } },
});
