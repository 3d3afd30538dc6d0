import { style } from '@vanilla-extract/css';

/** A coupon is too wide to share a phone's line, or a tablet's with two others. */
export const line = style({ vars: { '--per-tablet': '2', '--per-phone': '1' } });
