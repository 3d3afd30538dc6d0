import { style } from '@vanilla-extract/css';

export const quantity = style({ width: 104 });
export const choice = style({ width: '100%' });
