import { style, styleVariants, type StyleRule } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { muted, tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

const rule = `1px solid ${vars.color.line}`;

export const sources = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(3, minmax(0, 1fr))',
  gap: vars.space.lg,
  '@media': { [media.tablet]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const sourcePanel = style({ display: 'grid', gridTemplate: 'auto 1fr / minmax(0, 1fr)' });

export const source = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'space-between',
  gap: vars.space.md,
});

export const typed = style({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) 92px',
  gap: vars.space.sm,
});

/** The margin makes scrolling to the notice also show the first rows below it. */
export const notice = style({ scrollMarginBlock: `calc(${vars.size.header} + ${vars.space.lg}) 50vh` });

export const columnChoice = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(170px, 1fr))',
  alignItems: 'end',
  gap: vars.space.md,
});

const columns = style({
  display: 'grid',
  gridTemplate:
    '"number partNumber quantity part status price tools" / 52px 210px 92px minmax(0, 1fr) minmax(0, 1fr) 120px 64px',
  alignItems: 'center',
  columnGap: vars.space.md,
  paddingBlock: vars.space.sm,
  '@media': {
    [media.tablet]: {
      gridTemplate:
        '"number partNumber quantity tools" ". part part part" ". status status status" ". price price price" / auto minmax(0, 1fr) 72px 64px',
      columnGap: vars.space.sm,
    },
  },
});

export const headings = style([columns, muted, { '@media': { [media.tablet]: { display: 'none' } } }]);
export const rows = style({ outline: 'none' });
export const row = style([columns, tabular, { borderTop: rule }]);

const stacked: StyleRule = {
  '@media': { [media.tablet]: { selectors: { '&:not(:empty)': { marginTop: vars.space.xs } } } },
};

export const area = styleVariants(
  {
    number: { color: vars.color.muted, fontSize: vars.text.sm },
    partNumber: {},
    quantity: {},
    part: stacked,
    status: { ...stacked, overflowWrap: 'anywhere' },
    price: { justifySelf: 'end' },
    tools: { display: 'flex', justifyContent: 'end' },
  } satisfies Record<string, StyleRule>,
  (look, gridArea) => ({ ...look, gridArea }),
);

export const description = style([muted, { overflowWrap: 'anywhere' }]);

export const details = style({ fontSize: vars.text.sm, overflowWrap: 'anywhere' });

export const part = style({ display: 'flex', alignItems: 'center', gap: vars.space.md });
export const picture = style({
  flex: '0 0 40px',
  borderRadius: vars.radius.sm,
  background: vars.color.surface,
});
export const name = style({ lineHeight: 1.25, ':hover': { color: vars.color.accent } });

export const actions = style({ display: 'flex', flexWrap: 'wrap', gap: vars.space.sm });

export const asked = style([
  muted,
  tabular,
  {
    display: '-webkit-box',
    overflow: 'hidden',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: 4,
    marginBottom: vars.space.lg,
  },
]);
