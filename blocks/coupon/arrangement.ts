/** An `arrangeActiveIndex` of 0, 1 or 2 puts one, two or three cards in a row; this one keeps them all on one line. */
export const ONE_LINE = 3;
