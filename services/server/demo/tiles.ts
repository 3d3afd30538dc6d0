// Blocks fill their 5:4 tiles by cropping, which would cut the top off a square product picture.
import { fileUrl } from '../files/files';
import type { ArtworkName } from './art/names';
import { PRODUCTS } from './catalogue/products';
import type { Family } from './catalogue/family';

function pictureOf(family: Family): ArtworkName {
  const example = PRODUCTS.find((product) => product.family === family);
  if (!example) throw new Error(`The family ${family.name.en} has no product`);
  return example.skus[0].picture;
}

export const tileName = (family: Family): string => `tile-${family.id}.svg`;

export const tileUrl = (family: Family): string => fileUrl(tileName(family));

/** The picture of a family’s first product, with room around it. */
export const drawTile = (family: Family, artwork: ReadonlyMap<ArtworkName, string>): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-150 -60 1100 880" width="1100" height="880">${artwork.get(pictureOf(family))}</svg>`;
