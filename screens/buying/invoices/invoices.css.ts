import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const unbroken = style({ whiteSpace: 'nowrap' });

export const tiles = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(170px, 1fr))',
  gap: vars.space.md,
  '@media': { [media.phone]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: vars.space.sm } },
});

export const tile = style({
  padding: vars.space.md,
  borderRadius: vars.radius.md,
  background: vars.color.surface,
  selectors: { '&[data-late=true]': { background: vars.color.dangerSoft, color: vars.color.danger } },
});

export const figure = style([
  tabular,
  {
    fontSize: vars.text.xl,
    fontWeight: 600,
    overflowWrap: 'anywhere',
    '@media': { [media.phone]: { fontSize: vars.text.lg } },
  },
]);

export const summary = style({ width: 'fit-content', color: vars.color.accent, cursor: 'pointer' });

export const bank = style([tiles, { marginTop: vars.space.sm }]);
