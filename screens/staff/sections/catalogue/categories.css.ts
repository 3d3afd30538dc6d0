import { style } from '@vanilla-extract/css';
import { vars } from '../../../../blocks/kit/theme/theme.css';

export const row = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: vars.space.md,
  padding: `${vars.space.xs} ${vars.space.sm} ${vars.space.xs} ${vars.space.md}`,
  borderRadius: vars.radius.md,
  ':hover': { background: vars.color.surface },
});

export const name = style({ flex: '1 1 160px', minWidth: 0, overflowWrap: 'anywhere' });
export const topName = style({ fontWeight: 600 });
export const buttons = style({ display: 'flex', marginInlineStart: 'auto' });

export const branch = style({
  marginInlineStart: vars.space.lg,
  borderInlineStart: `1px solid ${vars.color.line}`,
});

/** It keeps its room, so that the buttons of all rows line up. */
export const absent = style({ visibility: 'hidden' });
