import { keyframes, style } from '@vanilla-extract/css';
import { vars } from './theme.css';

export const skeleton = style({
  display: 'block',
  maxWidth: '100%',
  borderRadius: vars.radius.md,
  background: `color-mix(in srgb, ${vars.color.line} 65%, transparent)`,
  animation: `${keyframes({ to: { opacity: 0.5 } })} 900ms ease-in-out infinite alternate`,
});

export const lines = style({ display: 'grid', gap: vars.space.md });
