import { style, styleVariants } from '@vanilla-extract/css';
import { media } from '../../../../blocks/kit/theme/breakpoints';
import { panel } from '../../../../blocks/kit/ui/panel.css';
import { vars } from '../../../../blocks/kit/theme/theme.css';
import { tone } from '../../../../blocks/kit/theme/tones.css';

export const tiles = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(168px, 1fr))',
  gap: vars.space.md,
  '@media': { [media.phone]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});

export const tile = style([panel, { padding: vars.space.lg, ':hover': { boxShadow: vars.shadow.card } }]);

export const count = style({
  display: 'flex',
  alignItems: 'center',
  height: '1.5em',
  color: vars.color.muted,
  fontSize: vars.text.xxl,
  fontVariantNumeric: 'tabular-nums',
  selectors: { '&[data-waiting=true]': { color: vars.color.accent, fontWeight: 600 } },
});

export const steps = style({ display: 'grid', gap: vars.space.md });
export const step = style({ display: 'flex', gap: vars.space.md });

export const stepWords = style({
  display: 'grid',
  flex: 1,
  gridTemplateColumns: '210px minmax(0, 1fr)',
  alignItems: 'center',
  gap: `${vars.space.xs} ${vars.space.lg}`,
  '@media': { [media.phone]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const marker = styleVariants({ done: tone.success, open: tone.accent }, (colours) => [
  colours,
  {
    display: 'grid',
    flex: '0 0 32px',
    placeItems: 'center',
    height: 32,
    borderRadius: vars.radius.pill,
    fontWeight: 600,
  },
]);
