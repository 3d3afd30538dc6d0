import type { MessageValues } from '../messages';

/** What is wrong with a cell, as a message of the `server` bundle. */
export class CellFault extends Error {
  constructor(
    readonly messageKey: string,
    readonly values: MessageValues = {},
  ) {
    super(messageKey);
  }
}
