import { style } from '@vanilla-extract/css';
import { tabular } from '../../../../blocks/kit/theme/text.css';
import { vars } from '../../../../blocks/kit/theme/theme.css';

export const step = style([
  tabular,
  {
    display: 'grid',
    minWidth: 88,
    padding: `${vars.space.xs} ${vars.space.md}`,
    border: `1px solid ${vars.color.line}`,
    borderRadius: vars.radius.md,
    textAlign: 'start',
    ':disabled': { cursor: 'default' },
    selectors: {
      '&[aria-pressed=true]': { borderColor: vars.color.accent, background: vars.color.accentSoft },
    },
  },
]);

export const quantity = style({ fontSize: vars.text.xs });
