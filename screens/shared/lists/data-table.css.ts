import { style, styleVariants, type StyleRule } from '@vanilla-extract/css';
import { media } from '../../../blocks/kit/theme/breakpoints';
import { muted, tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';

const onPhone = (rule: StyleRule): StyleRule => ({ '@media': { [media.phone]: rule } });

export const table = style([tabular, { width: '100%' }]);
export const head = style(onPhone({ display: 'none' }));

export const heading = styleVariants({ start: 'start', end: 'end' } as const, (textAlign) => [
  muted,
  { padding: vars.space.sm, fontWeight: 600, textAlign },
]);

export const row = style({
  borderTop: `1px solid ${vars.color.line}`,
  ...onPhone({
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr) auto',
    paddingBlock: vars.space.sm,
  }),
});

const anyCell = style({ padding: vars.space.sm, verticalAlign: 'top', ...onPhone({ padding: 0 }) });

const labelled = style(
  onPhone({
    gridColumn: '2 / -1',
    fontSize: vars.text.sm,
    textAlign: 'start',
    '::before': { content: 'attr(data-heading)', marginInlineEnd: vars.space.sm, color: vars.color.muted },
    ':empty': { display: 'none' },
  }),
);

export const cell = styleVariants({
  main: [
    anyCell,
    { overflowWrap: 'break-word', ...onPhone({ gridArea: '1 / 2', overflowWrap: 'anywhere' }) },
  ],
  text: [anyCell, labelled, { overflowWrap: 'anywhere' }],
  number: [
    anyCell,
    labelled,
    { whiteSpace: 'nowrap', '@media': { [`not all and ${media.phone}`]: { textAlign: 'end' } } },
  ],
  control: [
    anyCell,
    {
      width: 1,
      whiteSpace: 'nowrap',
      ...onPhone({ width: 'auto', gridRow: 1, ':first-child': { paddingInlineEnd: vars.space.sm } }),
    },
  ],
});

export const search = style({ flex: '1 1 220px', maxWidth: 420 });
