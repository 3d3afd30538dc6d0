import { globalStyle, style } from '@vanilla-extract/css';
import { media } from '../../../../blocks/kit/theme/breakpoints';
import { tabular } from '../../../../blocks/kit/theme/text.css';
import { vars } from '../../../../blocks/kit/theme/theme.css';

export const line = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space.sm,
  padding: vars.space.md,
  border: `1px solid ${vars.color.line}`,
  borderRadius: vars.radius.md,
});

export const lineHead = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'start',
  gap: vars.space.md,
  overflowWrap: 'anywhere',
});

export const fields = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(4, minmax(0, 1fr))',
  alignItems: 'start',
  gap: vars.space.md,
  '@media': { [media.phone]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});

export const wide = style({ gridColumn: 'span 2' });

/** It lines up with the inputs beside it, below their labels. */
export const lineTotal = style([tabular, { paddingTop: 36, fontWeight: 600, textAlign: 'end' }]);

export const more = style({ color: vars.color.accentStrong, fontSize: vars.text.sm, cursor: 'pointer' });

export const figures = style({ selectors: { '&[aria-busy=true]': { opacity: 0.6 } } });

export const facts = style({});
globalStyle(`${facts} dl`, { display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))' });
