import { createHash } from 'node:crypto';

/** The SHA-256 of a text, in base64url. */
export const digest = (text: string): string => createHash('sha256').update(text).digest('base64url');
