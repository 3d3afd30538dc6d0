import { useEnvironment } from '../../../services/client';

/** Some browsers read the address only after the click has returned. */
const KEPT_FOR_MS = 60_000;

/** The bytes of a file that a reply carries as Base64. */
export function decodeFile({ base64 }: { base64: string }): BlobPart {
  const bytes = atob(base64);
  return new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index));
}

/** Hands the viewer a file to download. */
export function useSaveFile(): (name: string, content: BlobPart) => void {
  const page = useEnvironment().portal.ownerDocument;
  return (name, content) => {
    const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
    Object.assign(page.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR_MS);
  };
}
