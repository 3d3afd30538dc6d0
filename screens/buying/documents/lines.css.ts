import { globalStyle, style, styleVariants, type StyleRule } from '@vanilla-extract/css';
import { vars } from '../../../blocks/kit/theme/theme.css';
import { PHONE_SCREEN } from './phone-media-query';

const onPhone = (rule: StyleRule) => ({ '@media': { [PHONE_SCREEN]: rule } });

export const scroller = style({ '@media': { screen: { overflowX: 'auto' } } });

export const table = style({
  width: '100%',
  '@media': { screen: { minWidth: 680 }, [PHONE_SCREEN]: { minWidth: 0 } },
});

export const headings = style({
  borderBottom: `1.5px solid ${vars.color.ink}`,
  fontSize: '0.88em',
  lineHeight: 1.25,
  verticalAlign: 'bottom',
  // Chinese would otherwise break between any two characters.
  wordBreak: 'keep-all',
  ...onPhone({ display: 'none' }),
});

export const row = style({
  borderBottom: `1px solid ${vars.color.line}`,
  breakInside: 'avoid',
  verticalAlign: 'top',
  ...onPhone({ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', paddingBlock: '0.3em' }),
});
export const shopRow = style([row, { background: vars.color.surface, breakAfter: 'avoid' }]);

const unbroken = { selectors: { 'td&': { whiteSpace: 'nowrap' } } } satisfies StyleRule;

const CELLS = {
  index: { color: vars.color.muted, textAlign: 'end', ...unbroken },
  item: {
    width: '48%',
    textAlign: 'start',
    overflowWrap: 'anywhere',
    ...onPhone({ width: 'auto', selectors: { 'th&': { gridColumn: '1 / -1' } } }),
  },
  code: { textAlign: 'start', ...unbroken },
  figure: { textAlign: 'end', ...unbroken },
} satisfies Record<string, StyleRule>;

export const cell = styleVariants(CELLS, (rule) => ({ padding: '0.35em 0.5em', ...rule }));

// A line's details have a size of their own on screens, which is larger than a sheet's text.
globalStyle(`${cell.item} :is(ul, p)`, { fontSize: 'inherit' });

const headedCell = `${row} > [data-heading]`;
globalStyle(
  headedCell,
  onPhone({
    gridColumn: 2,
    display: 'flex',
    justifyContent: 'space-between',
    gap: '1em',
    paddingBlock: '0.1em',
  }),
);
globalStyle(
  `${headedCell}::before`,
  onPhone({
    content: 'attr(data-heading)',
    color: vars.color.muted,
    textAlign: 'start',
    whiteSpace: 'normal',
  }),
);
globalStyle(`${headedCell}:empty`, onPhone({ display: 'none' }));
globalStyle(`${headedCell}:last-child`, onPhone({ fontWeight: 600 }));

export const partNumber = style({ marginInlineEnd: '0.3em', fontWeight: 600 });
export const note = style({ color: vars.color.muted, fontWeight: 400 });
export const leadTime = style({ color: vars.color.warning, fontWeight: 600 });

export const totals = style({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  gap: '1em 2em',
  padding: '1em 0.5em 0',
  breakBefore: 'avoid',
  breakInside: 'avoid',
});

export const sums = style({ flex: '0 1 24em', marginInlineStart: 'auto' });
export const sum = style({
  display: 'flex',
  justifyContent: 'space-between',
  gap: '1em',
  paddingBlock: '0.15em',
});
export const sumFigure = style({ whiteSpace: 'nowrap' });
export const total = style([
  sum,
  {
    marginTop: '0.3em',
    paddingTop: '0.4em',
    borderTop: `1.5px solid ${vars.color.ink}`,
    fontSize: '1.2em',
    fontWeight: 700,
  },
]);
