import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { vars } from '../../../blocks/kit/theme/theme.css';

/** Text that a person typed keeps its line breaks. */
export const typed = style({ overflowWrap: 'anywhere', whiteSpace: 'pre-line' });

export const shop = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space.md,
  paddingBottom: vars.space.lg,
  borderBottom: `1px solid ${vars.color.line}`,
});

export const shopName = style({ fontSize: vars.text.md, fontWeight: 600 });

export const totals = style({
  width: 'min(100%, 320px)',
  marginInlineStart: 'auto',
  '@media': { [media.phone]: { width: '100%' } },
});

export const bullets = style({
  paddingInlineStart: vars.space.lg,
  listStyle: 'disc',
  overflowWrap: 'anywhere',
});

export const files = style({ display: 'flex', flexWrap: 'wrap', gap: vars.space.sm });

export const file = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: vars.space.sm,
  maxWidth: '100%',
  minHeight: 34,
  paddingInline: vars.space.sm,
  border: `1px solid ${vars.color.line}`,
  borderRadius: vars.radius.md,
  background: vars.color.surface,
  fontSize: vars.text.sm,
  textAlign: 'start',
  selectors: { 'button&:hover': { borderColor: vars.color.accent, color: vars.color.accent } },
});

export const fileName = style({ minWidth: 0, overflowWrap: 'anywhere' });
export const fileSize = style({ flexShrink: 0, color: vars.color.muted });

export const requestLine = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto auto',
  alignItems: 'end',
  gap: vars.space.md,
  paddingBottom: vars.space.lg,
  borderBottom: `1px solid ${vars.color.line}`,
  '@media': { [media.phone]: { gridTemplateColumns: 'minmax(0, 1fr) auto' } },
});

export const requestWhat = style({ '@media': { [media.phone]: { gridColumn: '1 / -1' } } });

export const describe = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 1fr)',
  gap: vars.space.md,
  '@media': { [media.phone]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});
