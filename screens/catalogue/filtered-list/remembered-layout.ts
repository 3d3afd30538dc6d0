// The boot script also imports this module, so it must not use zod.
import { readStored, writeStored } from '../../../services/client/storage/browser-storage';
import type { ListLayout } from '../../../services/contract/catalogue/listing';

const LAYOUT_KEY = 'listLayout';

export const rememberLayout = (layout: ListLayout): void => writeStored('localStorage', LAYOUT_KEY, layout);

/** The name of the layout that the buyer last chose, unchecked. */
export const rememberedLayout = (): string | undefined => readStored('localStorage', LAYOUT_KEY);
