import { style } from '@vanilla-extract/css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const card = style({ maxWidth: 440, margin: `${vars.space.xl} auto ${vars.space.section}` });

export const intro = style({ marginBottom: vars.space.lg, color: vars.color.muted });
