import { style } from '@vanilla-extract/css';
import { vars } from '../theme/theme.css';

export const quantity = style({ display: 'inline-grid', justifyItems: 'start' });

export const stepper = style({
  display: 'inline-flex',
  height: 36,
  border: `1px solid ${vars.color.lineStrong}`,
  borderRadius: vars.radius.md,
  background: vars.color.paper,
});

export const compact = style({ height: 'auto', minHeight: 28 });

export const step = style({
  display: 'grid',
  placeItems: 'center',
  width: 34,
  ':hover': { color: vars.color.accent },
  selectors: { '&:disabled, &[aria-disabled=true]': { color: vars.color.lineStrong, cursor: 'not-allowed' } },
});

export const input = style({
  width: 56,
  padding: 0,
  border: 0,
  borderInline: `1px solid ${vars.color.line}`,
  background: 'none',
  fontVariantNumeric: 'tabular-nums',
  fontWeight: 600,
  textAlign: 'center',
  outlineOffset: -1,
  selectors: { [`${compact} &`]: { width: 48, border: 0 } },
});

export const reason = style({ color: vars.color.warning, fontSize: vars.text.sm });
