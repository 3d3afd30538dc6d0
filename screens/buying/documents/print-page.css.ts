import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../../../blocks/kit/theme/theme.css';
import { main, shell } from '../../shared/layout/app-frame.css';

export const page = style({
  maxWidth: 900,
  paddingTop: vars.space.xl,
  '@media': { print: { width: 'auto', maxWidth: 'none', padding: 0 } },
});

export const controls = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space.md,
  marginBottom: vars.space.lg,
  '@media': { print: { display: 'none' } },
});

export const toolbar = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'end',
  justifyContent: 'end',
  gap: vars.space.md,
});

export const field = style({ flex: '0 1 320px', marginInlineEnd: 'auto' });

// Printing hides everything but the document.
globalStyle(`${shell}:has(${page}) > :not(main)`, { '@media': { print: { display: 'none' } } });
globalStyle(`${shell}:has(${page}), ${main}:has(${page}), :is(html, body):has(${page})`, {
  '@media': { print: { minHeight: 0, padding: 0, background: 'none' } },
});
