import { now } from '../context';
import { files } from '../files/tables';
import { drawArtwork, productVideo } from './art/artwork';
import { FAMILIES } from './catalogue/products';
import { QR_CODE } from './company';
import { insertRows } from './insert-rows';
import { drawTile, tileName } from './tiles';

/** File name to SVG text. */
export function drawPictures(): Map<string, string> {
  const artwork = drawArtwork();
  const tiles = Object.values(FAMILIES).map(
    (family) => [tileName(family), drawTile(family, artwork)] as const,
  );
  return new Map<string, string>([...artwork, ...tiles, [QR_CODE.name, QR_CODE.draw()]]);
}

export async function seedFiles(): Promise<void> {
  const pictures = drawPictures();
  const createdAt = now();
  await insertRows(files, [
    ...[...pictures].map(([name, svg]) => ({
      name,
      contentType: 'image/svg+xml',
      content: Buffer.from(svg),
      createdAt,
    })),
    { name: productVideo.name, contentType: productVideo.type, content: productVideo.bytes(), createdAt },
  ]);
}
