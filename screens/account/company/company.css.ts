import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const person = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr) minmax(200px, auto)',
  alignItems: 'center',
  gap: `${vars.space.sm} ${vars.space.lg}`,
  paddingBlock: vars.space.md,
  borderTop: `1px solid ${vars.color.line}`,
  overflowWrap: 'anywhere',
  ':last-child': { paddingBottom: 0 },
  '@media': { [media.tablet]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const cell = style({ display: 'grid', gap: vars.space.xs, ':empty': { display: 'none' } });

export const founding = style({ display: 'grid', gap: vars.space.xl, maxWidth: 680 });
