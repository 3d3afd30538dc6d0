import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { muted, tabular, textLink } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const basics = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space.sm,
  paddingBlock: `${vars.space.xs} ${vars.space.lg}`,
});

export const pump = style({});
globalStyle(`${pump} select`, {
  minHeight: 36,
  padding: `0 ${vars.space.xs}`,
  textOverflow: 'ellipsis',
  '@media': { [media.wide]: { fontSize: vars.text.sm } },
});

export const group = style({ borderTop: `1px solid ${vars.color.line}` });
export const groupBody = style({ paddingBottom: vars.space.md });

export const summary = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space.sm,
  minHeight: 40,
  paddingBlock: vars.space.xs,
  fontSize: vars.text.sm,
  fontWeight: 600,
  cursor: 'pointer',
  ':hover': { color: vars.color.accent },
  selectors: { '&::-webkit-details-marker': { display: 'none' } },
});

export const chevron = style({
  color: vars.color.muted,
  selectors: { [`${group}[open] &`]: { transform: 'rotate(180deg)' } },
});

export const choice = styleVariants({ filled: vars.color.ink, empty: vars.color.muted }, (color) => ({
  display: 'flex',
  alignItems: 'center',
  gap: vars.space.sm,
  minHeight: 28,
  color,
  fontSize: vars.text.sm,
  lineHeight: 1.3,
  cursor: 'pointer',
  ':hover': { color: vars.color.accent },
  '@media': { [media.tablet]: { minHeight: 40, fontSize: vars.text.md } },
}));

export const checkbox = style({ flexShrink: 0, width: 16, height: 16, cursor: 'inherit' });
export const choiceName = style({ flex: 1, minWidth: 0 });
export const count = style([muted, tabular]);
export const more = style([textLink, { minHeight: 28, fontSize: vars.text.sm }]);

export const range = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto minmax(0, 1fr) auto',
  alignItems: 'center',
  gap: vars.space.xs,
});
