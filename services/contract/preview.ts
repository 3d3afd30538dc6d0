/** Sent with a staff token, it makes a read answer as it would to that kind of viewer. Ignored from others. */
export const PREVIEW_HEADER = 'X-Preview-As';

export const PREVIEW_VIEWERS = ['visitor', 'unaudited', 'approved'] as const;
export type PreviewViewer = (typeof PREVIEW_VIEWERS)[number];
