import { style } from '@vanilla-extract/css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const area = style({
  selectors: { '&&': { height: 'auto', minHeight: 132, paddingBlock: vars.space.md, textAlign: 'center' } },
});

export const label = style({ fontSize: vars.text.md, fontWeight: 600 });

export const compact = style({
  selectors: {
    '&&&': {
      display: 'flex',
      flexWrap: 'wrap',
      alignItems: 'center',
      columnGap: vars.space.sm,
      minHeight: 0,
    },
  },
});
