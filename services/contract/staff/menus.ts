import * as z from 'zod/mini';
import { byLanguage } from '../by-market-or-language';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { int, list, nothing, object, text } from '../wire';
import { matches } from './checks';
import { revision, texts } from './editable';

export const MENU_NAMES = ['header', 'footer'] as const;
export type MenuName = (typeof MENU_NAMES)[number];

/** The header's links share one line with the categories. */
export const MAX_LINKS: Record<MenuName, number> = { header: 4, footer: 20 };
const MAX_LABEL = 40;

/** A route of the storefront, an outside address, or one of the mall's files. */
const ADDRESS = /^(?:$|#\/\w|https:\/\/[^\s/]|mailto:\S|tel:\S|\/api\/file\/\S)/;

const menuLink = z
  .object({
    label: byLanguage(param.text(MAX_LABEL)).check(
      param.holds((label) => Object.values(label).some(Boolean)),
    ),
    /** A link leads to a custom page, or else to its `address`. */
    customId: param.integer(0, 2 ** 31 - 1),
    address: param.text(2000).check(matches(ADDRESS)),
  })
  .check(({ value, issues }) => {
    if (!value.customId && !value.address) issues.push({ code: 'custom', path: ['address'], input: '' });
  });
export type MenuLink = z.output<typeof menuLink>;

export const getMenuSettings = staffEndpoint(
  'GET',
  '/staff/menu/getAll',
  'pages:write',
  {},
  list(
    object({
      name: z.literal(MENU_NAMES),
      links: list(object({ label: texts, customId: int, address: text })),
      filingNumber: text,
      revision: text,
    }),
  ),
);

export const saveMenu = staffEndpoint(
  'POST',
  '/staff/menu/save',
  'pages:write',
  {
    name: z.literal(MENU_NAMES),
    links: z.array(menuLink),
    /** China's ICP filing number. It ends the footer, as a link to the ministry's register. */
    filingNumber: param.text(60),
    revision,
  },
  nothing,
);
