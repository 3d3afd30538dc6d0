import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { vars } from '../../../blocks/kit/theme/theme.css';

/** A colleague's own words. */
export const quotation = style({
  paddingInlineStart: vars.space.md,
  borderInlineStart: `3px solid ${vars.color.line}`,
  overflowWrap: 'anywhere',
  whiteSpace: 'pre-line',
});
import { stack } from '../../shared/layout/layout.css';

export const request = style([stack, { outline: 'none' }]);

export const changes = style({
  display: 'grid',
  gap: vars.space.xs,
  marginTop: vars.space.xs,
  paddingInlineStart: vars.space.lg,
  listStyle: 'disc',
  overflowWrap: 'anywhere',
});

export const totals = style({
  width: 320,
  marginInlineStart: 'auto',
  '@media': { [media.phone]: { width: '100%' } },
});
