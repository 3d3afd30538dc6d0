import { style } from '@vanilla-extract/css';

export const model = style({ whiteSpace: 'nowrap' });
