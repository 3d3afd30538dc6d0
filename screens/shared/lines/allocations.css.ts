import { style } from '@vanilla-extract/css';
import { vars } from '../../../blocks/kit/theme/theme.css';

const small = style({ width: '100%', fontSize: vars.text.sm, overflowWrap: 'anywhere' });

export const list = style([small, { margin: 0, padding: 0, listStyle: 'none' }]);
export const count = style({ fontWeight: 600, fontVariantNumeric: 'tabular-nums' });
export const folded = small;
export const summary = style({ minHeight: 24, cursor: 'pointer' });
