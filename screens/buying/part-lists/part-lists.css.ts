import { style } from '@vanilla-extract/css';
import { muted, tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const order = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: vars.space.lg });

export const orderFields = style({
  display: 'grid',
  flex: '0 1 480px',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: `${vars.space.xs} ${vars.space.md}`,
});

export const orderHint = style([muted, { gridColumn: '1 / -1' }]);
export const orderActions = style({
  display: 'grid',
  flex: '1 1 auto',
  justifyItems: 'end',
  gap: vars.space.sm,
});
export const total = style([tabular, { fontSize: vars.text.lg }]);
export const addRow = style({ maxWidth: 480 });
