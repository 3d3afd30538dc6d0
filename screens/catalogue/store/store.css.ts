import { style } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { muted, tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

export const header = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  gap: vars.space.xl,
  marginBottom: vars.space.md,
  '@media': {
    [media.wide]: { selectors: { '&&': { padding: `${vars.space.sm} ${vars.space.lg}` } } },
    [media.tablet]: { gridTemplateColumns: 'minmax(0, 1fr)', gap: vars.space.lg },
  },
});

export const standing = style({
  display: 'grid',
  alignItems: 'center',
  gap: vars.space.lg,
  '@media': { [media.wide]: { gridAutoFlow: 'column' } },
});

export const figures = style({ display: 'flex' });

export const figure = style({
  display: 'flex',
  flex: 'auto',
  flexDirection: 'column-reverse',
  justifyContent: 'flex-end',
  paddingInline: vars.space.lg,
  textAlign: 'center',
  selectors: { '& + &': { borderInlineStart: `1px solid ${vars.color.line}` } },
  '@media': { [media.phone]: { paddingInline: vars.space.sm } },
});

export const figureLabel = muted;
export const figureValue = style([tabular, { fontSize: vars.text.lg, fontWeight: 700 }]);

export const loading = style({ margin: `56px 0 ${vars.space.md}` });

export const listHeading = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: `${vars.space.sm} ${vars.space.lg}`,
  marginBottom: vars.space.sm,
});
