import { style } from '@vanilla-extract/css';
import { layer, media } from '../../../blocks/kit/theme/breakpoints';
import { muted, tabular, textLink, visuallyHidden } from '../../../blocks/kit/theme/text.css';
import { vars } from '../../../blocks/kit/theme/theme.css';
import { chip } from '../listing/chips.css';

/** The table needs the rest of the content column, so in a narrower window the filters are in a dialog. */
const WITHOUT_SIDEBAR = '(max-width: 1199px)';
const onlyWithSidebar = { '@media': { [WITHOUT_SIDEBAR]: { display: 'none' } } };

export const layout = style({
  display: 'grid',
  gridTemplateColumns: '208px minmax(0, 1fr)',
  alignItems: 'start',
  gap: vars.space.xl,
  '@media': { [WITHOUT_SIDEBAR]: { gridTemplateColumns: 'minmax(0, 1fr)' } },
});

export const sidebar = style({ position: 'relative', ...onlyWithSidebar });
export const results = style({ outline: 'none' });
export const note = style({ marginBottom: vars.space.md });

export const aboveList = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-end',
  columnGap: vars.space.lg,
});

/** It sits in the gap above the list, so that it costs the first screen no row. */
export const tax = style({
  marginBlock: `calc(-1 * ${vars.space.sm}) 2px`,
  marginInlineStart: 'auto',
  color: vars.color.muted,
  fontSize: vars.text.xs,
  textAlign: 'end',
});

export const skip = style([
  visuallyHidden,
  textLink,
  { ':focus': { position: 'static', width: 'auto', height: 'auto', clipPath: 'none' } },
]);

/** The delay keeps a quick reply from flickering. */
export const page = style({
  scrollMarginTop: `calc(${vars.size.header} + 100px)`,
  selectors: { '&[aria-busy=true]': { opacity: 0.55, transition: 'opacity 120ms 200ms' } },
});

export const toolbar = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-start',
  gap: `${vars.space.sm} ${vars.space.lg}`,
  marginBottom: vars.space.md,
  '@media': { [media.phone]: { columnGap: vars.space.sm } },
});

export const priceFilter = style(onlyWithSidebar);
export const withheld = style({
  alignSelf: 'center',
  '@media': { [media.phone]: { order: 1, width: '100%' } },
});
export const count = style([muted, tabular, { marginInlineStart: 'auto', lineHeight: '36px' }]);
export const sorts = style({ '@media': { [media.phone]: { display: 'grid', order: 1, width: '100%' } } });

export const openFilters = style({
  selectors: { '&&': { minHeight: 36 } },
  '@media': { [`not all and ${WITHOUT_SIDEBAR}`]: { selectors: { '&&': { display: 'none' } } } },
});

/** It stays in reach below a long list of filters. */
export const dialogActions = style({
  position: 'sticky',
  bottom: `calc(-1 * ${vars.space.xl})`,
  zIndex: layer.raised,
  marginBlock: `${vars.space.md} calc(-1 * ${vars.space.xl})`,
  paddingBlock: vars.space.md,
  borderTop: `1px solid ${vars.color.line}`,
  background: vars.color.paper,
});

export const chosen = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: `${vars.space.xs} ${vars.space.sm}`,
  marginBottom: vars.space.md,
});

export const chosenChip = style([
  chip,
  {
    textAlign: 'start',
    overflowWrap: 'anywhere',
    selectors: {
      '&&': { minHeight: 28, gap: vars.space.xs, paddingBlock: 2, background: vars.color.accentSoft },
    },
  },
]);

export const clear = style([textLink, { minHeight: 28, fontSize: vars.text.sm }]);

/** A card without options keeps the line, so that the prices in a row are level. */
export const cardOptions = style([muted, { minHeight: '1.5em' }]);

export const cardFooter = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: `${vars.space.xs} ${vars.space.sm}`,
  fontSize: vars.text.sm,
});
