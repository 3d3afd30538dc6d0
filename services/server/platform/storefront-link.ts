import { currentMall } from './context';

/** The address of a storefront route, for a mail. A request's `Host` is never used, since anyone can forge it. */
export const storefrontLink = (route: string): string => `${currentMall().origin ?? ''}/pc/#${route}`;
