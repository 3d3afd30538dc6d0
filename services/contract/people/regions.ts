// The states, provinces or regions of a country. Needs `Feature.freightRegions`.
import type * as z from 'zod/mini';
import { endpoint, staffEndpoint } from '../endpoint';
import * as param from '../params';
import { bool, list, object, text } from '../wire';

/** Addresses and freight rates store the `name`. `aliases` are short forms that mean the same, such as `AK`. */
const region = object({ name: text, aliases: list(text) });
export type Region = z.output<typeof region>;

export const getRegions = endpoint(
  'GET',
  '/receive/getRegions',
  'signedIn',
  { country: param.requiredText(2) },
  object({
    regions: list(region),
    /** Freight in the viewer's market depends on the region, so an address must have one from these lists. */
    required: bool,
    /** Names that the market's freight rates use and `regions` lacks. */
    unlisted: list(text),
  }),
);

/** The freight rates whose regions are not all on their country's list. */
export const getUnlistedRegions = staffEndpoint(
  'GET',
  '/staff/freight/getUnlistedRegions',
  'catalogue:read',
  {},
  list(object({ templateName: text, shopName: text, regions: list(text) })),
);

/** Regions used to be free text, so case, accents and spacing must not matter. */
export const normaliseRegionName = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

export function findRegion(regions: readonly Region[], typed: string): Region | undefined {
  const wanted = normaliseRegionName(typed);
  return regions.find(({ name, aliases }) =>
    [name, ...aliases].some((known) => normaliseRegionName(known) === wanted),
  );
}
