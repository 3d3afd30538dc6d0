import { Code } from '../../../contract/codes';
import { Refusal } from '../../platform/errors/refusal';
import { loadSharp, pictureQueue } from './picture-queue';

/** A small file can unpack to a huge picture. All the frames of an animation count. */
const MAX_PIXELS = 60_000_000;
const MAX_FRAMES = 1000;
const MAX_SIDE = 2560;

/** JPEG, PNG, GIF, WebP and AVIF, by their first bytes. No other decoder, such as SVG's, ever sees an upload. */
const PICTURE_SIGNATURE = /^(?:\xFF\xD8\xFF|\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftypavi[fs])/s;
export const PDF_SIGNATURE = /^%PDF-\d/;

/** The fastest encoding, for animations: they have many frames, and the uploader is waiting. */
export const QUICK_ENCODING = { effort: 0 };

export interface ValidUpload {
  content: Uint8Array;
  contentType: string;
  extension: string;
}

const unsupported = () => new Refusal(Code.parameterInvalid, 'upload.unsupported');

/** Re-encoding removes metadata such as the GPS position, and any data hidden in the file. */
async function reencode(bytes: Buffer): Promise<Buffer> {
  const sharp = await loadSharp();
  const {
    width,
    height,
    format,
    pages = 1,
  } = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => Promise.reject(unsupported()));
  if (width * height > MAX_PIXELS) {
    throw new Refusal(Code.tooLarge, 'upload.tooManyPixels', { megapixels: MAX_PIXELS / 1e6 });
  }
  // The pages of an AVIF file are other pictures, not frames.
  const animated = pages > 1 && (format === 'gif' || format === 'webp');
  if (animated && (pages > MAX_FRAMES || width * height * pages > MAX_PIXELS)) {
    throw new Refusal(Code.tooLarge, 'upload.animationTooLarge', {
      frames: MAX_FRAMES,
      megapixels: MAX_PIXELS / 1e6,
    });
  }
  return sharp(bytes, { animated, autoOrient: !animated, failOn: 'error' })
    .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 85, ...(animated && QUICK_ENCODING) })
    .toBuffer()
    .catch(() => Promise.reject(unsupported()));
}

/**
 * Detects the file's type from its bytes, and re-encodes a picture. The name and type that the browser sends
 * are ignored.
 */
export async function validateUpload(bytes: Buffer, inQueue = pictureQueue.run): Promise<ValidUpload> {
  if (bytes.length === 0) throw new Refusal(Code.emptyFile, 'upload.empty');
  const start = bytes.toString('latin1', 0, 16);
  if (PDF_SIGNATURE.test(start)) return { content: bytes, contentType: 'application/pdf', extension: 'pdf' };
  if (!PICTURE_SIGNATURE.test(start)) throw unsupported();
  return {
    content: await inQueue(() => reencode(bytes)),
    contentType: 'image/webp',
    extension: 'webp',
  };
}
