import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { muted, tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const part = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr)',
  alignItems: 'start',
  gap: `${vars.space.sm} ${vars.space.xl}`,
  paddingBlock: vars.space.md,
  borderTop: `1px solid ${vars.color.line}`,
  '@media': { [media.phone]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const terms = style([tabular, { display: 'grid', gap: vars.space.sm }]);
export const days = style([
  muted,
  { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: vars.space.sm },
]);
export const steps = style({ display: 'flex', flexWrap: 'wrap', gap: `${vars.space.xs} ${vars.space.xl}` });
export const step = style({ display: 'grid', minWidth: 80 });
export const quantity = style({ fontSize: vars.text.xs });
