import { style } from '@vanilla-extract/css';
import { vars } from './theme.css';

export const shelf = style({ paddingBlock: vars.space.xl });

export const more = style({ marginTop: vars.space.xl, textAlign: 'center' });

export const countdown = style({ color: vars.color.sale });
