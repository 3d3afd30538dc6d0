import { zipSync } from 'fflate';
import sharp from 'sharp';

/** A small picture, different for each number. */
export const pictureNumbered = (number: number, format: 'png' | 'jpeg' = 'png'): Promise<Buffer> =>
  sharp({ create: { width: 8 + number, height: 8, channels: 3, background: '#3377AA' } })
    .toFormat(format)
    .toBuffer();

export const STEP_FILE = Buffer.from('ISO-10303-21;\nHEADER;\nENDSEC;\nEND-ISO-10303-21;\n');
export const PDF_FILE = Buffer.from('%PDF-1.4\n%%EOF\n');

export const zipFileOf = (files: Record<string, Uint8Array>, name = 'files.zip'): File =>
  new File([Buffer.from(zipSync(files, { level: 0 }))], name);
