import { style } from '@vanilla-extract/css';
import { media } from '../../../../blocks/kit/theme/breakpoints';
import { vars } from '../../../../blocks/kit/theme/theme.css';

export const row = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: vars.space.md,
  padding: `${vars.space.xs} ${vars.space.sm} ${vars.space.xs} ${vars.space.md}`,
  borderRadius: vars.radius.md,
  ':hover': { background: vars.color.surface },
  // On a phone the buttons go below the name, and a line shows whose they are.
  '@media': { [media.phone]: { borderTop: `1px solid ${vars.color.line}`, borderRadius: 0 } },
});

export const name = style({
  flex: '1 1 160px',
  minWidth: 0,
  overflowWrap: 'anywhere',
  '@media': { [media.phone]: { flexBasis: '100%' } },
});
export const topName = style({ fontWeight: 600 });
export const buttons = style({ display: 'flex', marginInlineStart: 'auto' });

export const branch = style({
  marginInlineStart: vars.space.lg,
  borderInlineStart: `1px solid ${vars.color.line}`,
});

/** It keeps its room, so that the buttons of all rows line up on a wide screen. */
export const absent = style({ visibility: 'hidden', '@media': { [media.phone]: { display: 'none' } } });
