import { globalStyle, style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { muted, tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

/** On a phone its parts are laid out with what follows it, so that the price comes straight after the name. */
export const summary = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space.sm,
  '@media': { [media.phone]: { display: 'contents' } },
});

export const top = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: vars.space.sm,
});

export const shop = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: vars.space.sm,
  marginInlineEnd: 'auto',
  color: vars.color.accent,
  fontSize: vars.text.sm,
  fontWeight: 600,
  ':hover': { textDecoration: 'underline' },
  '@media': { [media.phone]: { flexBasis: '100%' } },
});

export const shopLogo = style({ flexShrink: 0, width: 24, borderRadius: vars.radius.sm });

export const favourite = style({ flexShrink: 0, marginInlineEnd: -8 });
globalStyle(`${favourite}[aria-pressed=true] svg`, { color: vars.color.sale, fill: 'currentColor' });

export const name = style({
  fontSize: vars.text.xxl,
  fontWeight: 700,
  letterSpacing: '-0.015em',
  lineHeight: 1.2,
  '@media': { [media.phone]: { order: -2, fontSize: vars.text.xl } },
});
export const brief = style({ color: vars.color.muted, whiteSpace: 'pre-line' });

export const facts = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: `${vars.space.sm} ${vars.space.xxl}`,
  marginTop: vars.space.xs,
});

export const factLabel = muted;
export const factValue = style([tabular, { display: 'flex', alignItems: 'center', gap: 2 }]);
export const partNumber = style({
  fontWeight: 700,
  letterSpacing: '0.02em',
  overflowWrap: 'anywhere',
  userSelect: 'all',
});
export const copy = style({ marginBlock: -5, color: vars.color.muted });
