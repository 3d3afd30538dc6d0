import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const badges = style({ display: 'flex', flexWrap: 'wrap', gap: vars.space.xs });

export const choice = style({ flexBasis: '100%' });

// The hint lines up with the label, past the box.
globalStyle(`${choice} > p`, { marginTop: -4, paddingInlineStart: `calc(18px + ${vars.space.sm})` });
