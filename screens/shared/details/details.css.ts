import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { muted, tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const facts = style({ display: 'grid', gap: vars.space.md });
export const term = muted;
export const fact = style([tabular, { overflowWrap: 'anywhere', whiteSpace: 'pre-line' }]);

export const timeline = style({ marginInlineStart: vars.space.xs });
export const event = style({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: vars.space.xs,
  paddingBottom: vars.space.lg,
  paddingInlineStart: vars.space.xl,
  borderInlineStart: `2px solid ${vars.color.line}`,
  lineHeight: 1.3,
  '::before': {
    content: '""',
    position: 'absolute',
    top: 0,
    insetInlineStart: -8,
    width: 14,
    height: 14,
    borderRadius: vars.radius.pill,
    background: vars.color.lineStrong,
  },
  ':last-child': { paddingBottom: 0, borderColor: 'transparent' },
  selectors: { '&:first-child::before': { background: vars.color.accent } },
});

const MARK = 40;

export const steps = style({ display: 'flex', '@media': { [media.phone]: { flexDirection: 'column' } } });
export const step = style({
  position: 'relative',
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  alignItems: 'center',
  gap: vars.space.sm,
  minWidth: 0,
  color: vars.color.muted,
  textAlign: 'center',
  '::before': {
    content: '""',
    position: 'absolute',
    top: MARK / 2 - 1,
    insetInlineEnd: '50%',
    width: '100%',
    height: 2,
    background: vars.color.line,
  },
  selectors: {
    '&:first-child::before': { display: 'none' },
    '&[data-reached=true]': { color: vars.color.ink },
    '&[data-reached=true]::before': { background: vars.color.accent },
  },
  '@media': {
    [media.phone]: {
      flexDirection: 'row',
      gap: vars.space.xs,
      paddingBlock: vars.space.xs,
      textAlign: 'start',
      '::before': { top: '-50%', insetInline: `${MARK / 2 - 1}px auto`, width: 2, height: '100%' },
    },
  },
});
export const mark = style({
  position: 'relative',
  zIndex: 1,
  display: 'grid',
  flexShrink: 0,
  placeItems: 'center',
  width: MARK,
  height: MARK,
  border: `2px solid ${vars.color.line}`,
  borderRadius: vars.radius.pill,
  background: vars.color.paper,
  selectors: {
    '[data-reached=true] > &': { borderColor: vars.color.accent, color: vars.color.accent },
    '[aria-current=step] > &': { background: vars.color.accent, color: vars.color.onAccent },
  },
});
export const stepWords = style({ display: 'grid', paddingInline: vars.space.sm });

export const factColumns = style([
  facts,
  { gridTemplateColumns: 'repeat(auto-fill, minmax(min(320px, 100%), 1fr))' },
]);
