import videoUrl from './impeller.webm?inline';
import { artworkNames, type ArtworkName } from './names';

export * from './names';

const spiral =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 240" width="800" height="800"><path d="M120 96a24 24 0 0 1 0 48a40 40 0 0 1 0-80a56 56 0 0 1 0 112a72 72 0 0 1-72-72V40" fill="none" stroke="#0b6a8f" stroke-width="16"/></svg>';

/** Every picture of the demo mall: file name to SVG text. */
export function drawArtwork(): Map<ArtworkName, string> {
  return new Map(artworkNames.map((name) => [name, spiral]));
}

export const productVideo = {
  name: 'impeller.webm',
  type: 'video/webm',
  bytes: () => Buffer.from(videoUrl.slice(videoUrl.indexOf(',') + 1), 'base64'),
} as const;
