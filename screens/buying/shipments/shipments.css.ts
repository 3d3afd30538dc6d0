import { style } from '@vanilla-extract/css';
import { tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const lines = style({ display: 'grid', gap: vars.space.sm });
export const line = style({ display: 'flex', gap: vars.space.md });
export const quantity = style([tabular, { flex: '0 0 auto', minWidth: 36 }]);
export const tracking = style([tabular, { overflowWrap: 'anywhere' }]);
