import { style } from '@vanilla-extract/css';
import { muted } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const row = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: vars.space.sm,
  marginBottom: vars.space.lg,
});

/** Beside a heading, which has the margin. */
export const inline = style({ selectors: { '&&': { marginBottom: 0 } } });

export const label = style([muted, { marginInlineEnd: vars.space.xs }]);

export const chip = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: vars.space.sm,
  minHeight: 32,
  padding: `${vars.space.xs} ${vars.space.md}`,
  border: `1px solid ${vars.color.line}`,
  borderRadius: vars.radius.pill,
  background: vars.color.paper,
  fontSize: vars.text.sm,
  ':hover': { borderColor: vars.color.accent, color: vars.color.accent },
  selectors: {
    '&[aria-current], &[aria-pressed=true]': {
      borderColor: vars.color.accent,
      background: vars.color.accentSoft,
      color: vars.color.accentStrong,
      fontWeight: 600,
    },
  },
});

export const pictured = style({
  padding: 3,
  paddingInlineEnd: vars.space.md,
  borderRadius: vars.radius.lg,
  fontWeight: 600,
});

export const picture = style({
  flexShrink: 0,
  width: 32,
  borderRadius: vars.radius.md,
});

export const count = style({ color: vars.color.muted, fontWeight: 400 });
