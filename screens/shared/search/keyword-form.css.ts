import { globalStyle, style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { control } from '../../../blocks/kit/forms/field.css';
import { tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const filterInput = style([
  control,
  tabular,
  {
    minHeight: 36,
    padding: `0 ${vars.space.sm}`,
    fontSize: vars.text.sm,
    appearance: 'textfield',
    selectors: { '&::-webkit-inner-spin-button': { display: 'none' } },
    '@media': { [media.phone]: { fontSize: 16 } },
  },
]);

export const keywordForm = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 220px) auto auto',
  justifyContent: 'start',
  gap: vars.space.sm,
  '@media': {
    [media.phone]: { gridTemplateColumns: 'minmax(0, 1fr) auto auto', gap: vars.space.xs, width: '100%' },
  },
});
globalStyle(`${keywordForm} > p`, { gridColumn: '1 / -1' });

/** A note about the search appears above the results. */
export const searchNote = style({ marginBottom: vars.space.lg });
