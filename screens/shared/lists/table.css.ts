import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const table = style({ width: '100%', fontVariantNumeric: 'tabular-nums' });

export const head = style({ '@media': { [media.phone]: { display: 'none' } } });

export const heading = style({
  padding: vars.space.md,
  color: vars.color.muted,
  fontSize: vars.text.sm,
  fontWeight: 600,
  textAlign: 'start',
  whiteSpace: 'nowrap',
});

export const row = style({
  borderTop: `1px solid ${vars.color.line}`,
  '@media': {
    [media.phone]: { display: 'block', paddingBlock: vars.space.sm, ':first-child': { borderTop: 0 } },
  },
});

export const cell = style({
  maxWidth: 340,
  padding: vars.space.md,
  verticalAlign: 'top',
  '@media': {
    [media.phone]: {
      display: 'block',
      maxWidth: 'none',
      paddingBlock: vars.space.xs,
      selectors: {
        '&[data-heading]': {
          display: 'grid',
          gridTemplateColumns: '88px minmax(0, 1fr)',
          gap: vars.space.sm,
        },
        '&[data-heading]:has(> :empty)': { display: 'none' },
        '&[data-heading]::before': {
          content: 'attr(data-heading)',
          color: vars.color.muted,
          fontSize: vars.text.sm,
        },
      },
    },
  },
});

export const actions = style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'flex-end',
  gap: vars.space.xs,
  whiteSpace: 'nowrap',
});
