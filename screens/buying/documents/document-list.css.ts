import { style } from '@vanilla-extract/css';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const list = style({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: vars.space.md });
export const entry = style({ display: 'flex', alignItems: 'flex-start', gap: vars.space.sm });
export const icon = style({ flex: 'none', marginTop: 3, color: vars.color.muted });
export const words = style({ flex: 1, minWidth: 0, overflowWrap: 'anywhere' });
export const name = style([textLink, { textAlign: 'start', overflowWrap: 'anywhere' }]);
export const detail = muted;
