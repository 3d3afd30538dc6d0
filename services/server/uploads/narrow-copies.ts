import { PICTURE_WIDTHS } from '../../contract/picture-widths';
import { copyName, saveFile } from '../files/files';

/** So that a phone or a thumbnail does not fetch the whole picture. */
export async function saveNarrowCopies(name: string, webp: Uint8Array): Promise<void> {
  const { default: sharp } = await import('sharp');
  const whole = await sharp(webp).metadata();
  for (const width of PICTURE_WIDTHS.filter((narrow) => narrow < whole.width)) {
    const content = await sharp(webp).resize({ width }).webp({ quality: 80 }).toBuffer();
    await saveFile({ name: copyName(name, String(width)), contentType: 'image/webp', content });
  }
}
