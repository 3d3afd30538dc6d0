import { style } from '@vanilla-extract/css';
import { media } from '../kit/breakpoints';
import { besideSlider } from '../kit/shelf.css';
import { vars } from '../kit/theme.css';

export const layout = style({
  display: 'grid',
  gridTemplateColumns: `minmax(0, 1fr) calc((100% - 3 * ${vars.space.lg}) / 4)`,
  gap: vars.space.lg,
  marginTop: vars.space.lg,
  '@media': { [media.tablet]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const tile = style([
  besideSlider,
  {
    position: 'relative',
    display: 'flex',
    alignItems: 'flex-end',
    padding: vars.space.md,
    overflow: 'hidden',
    border: `1px solid ${vars.color.line}`,
    borderRadius: vars.radius.lg,
    background: vars.color.accentSoft,
    transition: 'box-shadow 150ms',
    ':hover': { boxShadow: vars.shadow.card },
    '@media': { [media.tablet]: { padding: vars.space.sm } },
  },
]);

export const picture = style({ selectors: { '&&': { position: 'absolute', inset: 0, height: '100%' } } });

export const mark = style({
  position: 'absolute',
  top: '14%',
  insetInline: '15%',
  width: '70%',
  height: 'auto',
  color: vars.color.accent,
  opacity: 0.18,
  '@media': { [media.tablet]: { display: 'none' } },
});

/** On paper of its own, so that it reads over any picture. */
export const caption = style({
  position: 'relative',
  display: 'flex',
  flex: 1,
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: vars.space.sm,
  padding: `${vars.space.md} ${vars.space.lg}`,
  borderRadius: vars.radius.md,
  background: vars.color.paper,
  color: vars.color.muted,
  fontSize: vars.text.sm,
});

export const viewAll = style({
  display: 'block',
  color: vars.color.accent,
  fontSize: vars.text.md,
  fontWeight: 700,
});
