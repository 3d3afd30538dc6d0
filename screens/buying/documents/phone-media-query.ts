import { media } from '../../../blocks/kit/theme/breakpoints';

/** The query is limited to screens, so that narrow paper keeps the wide layout. */
export const PHONE_SCREEN = `screen and ${media.phone}`;
