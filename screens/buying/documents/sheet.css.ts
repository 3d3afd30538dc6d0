// Sizes are in em, so that the whole sheet follows one font size on screen and another on paper.
import { style } from '@vanilla-extract/css';
import { panel } from '../../../blocks/kit/ui/panel.css';
import { tabular } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';
import { PHONE_SCREEN } from './phone-media-query';

export const sheet = style([
  panel,
  tabular,
  {
    padding: vars.space.section,
    fontSize: vars.text.sm,
    lineHeight: 1.4,
    printColorAdjust: 'exact',
    '@media': {
      [PHONE_SCREEN]: { padding: vars.space.lg },
      print: { padding: 0, border: 0, fontSize: '8.5pt' },
    },
  },
]);

export const letterhead = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '1em',
  paddingBottom: '1.2em',
  borderBottom: `2px solid ${vars.color.accent}`,
});

export const brand = style({
  display: 'flex',
  alignItems: 'center',
  gap: '0.5em',
  fontSize: '1.5em',
  fontWeight: 700,
});
export const logo = style({ width: '2em', background: 'none' });
export const title = style({ color: vars.color.accent, fontSize: '2em', fontWeight: 700 });

const columns = (count: number, onPhone: number) =>
  style({
    display: 'grid',
    gridTemplateColumns: `repeat(${count}, minmax(0, 1fr))`,
    gap: '0.8em 2em',
    paddingBlock: '1.2em',
    '@media': { [PHONE_SCREEN]: { gridTemplateColumns: `repeat(${onPhone}, minmax(0, 1fr))` } },
  });

export const particulars = style([columns(3, 2), { borderBottom: `1px solid ${vars.color.line}` }]);
export const parties = columns(3, 1);
export const closing = style([
  columns(2, 1),
  { marginTop: '1.5em', paddingBottom: 0, borderTop: `1px solid ${vars.color.line}`, breakInside: 'avoid' },
]);

export const bank = style({
  display: 'grid',
  gridTemplateColumns: 'fit-content(45%) minmax(0, 1fr)',
  gap: '0.2em 1em',
});
export const fact = style({ selectors: { [`${bank} &`]: { display: 'contents' } } });
export const label = style({ color: vars.color.muted });
export const value = style({ fontWeight: 600, overflowWrap: 'anywhere' });

export const part = style({ overflowWrap: 'anywhere', whiteSpace: 'pre-line' });
export const partTitle = style({
  marginBottom: '0.4em',
  color: vars.color.accent,
  fontSize: '0.88em',
  fontWeight: 700,
  letterSpacing: '0.06em',
  textTransform: 'uppercase',
});
export const statement = style({ marginBottom: '0.4em' });
export const signature = style({
  marginTop: '3.5em',
  paddingTop: '0.3em',
  borderTop: `1px solid ${vars.color.ink}`,
  color: vars.color.muted,
});
