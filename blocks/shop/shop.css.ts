import { style } from '@vanilla-extract/css';

export const shops = style({ vars: { '--per-phone': '1' } });
