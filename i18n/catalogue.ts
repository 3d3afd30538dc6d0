import type { MessageFormatElement } from 'react-intl';
import type { Language } from './languages';

export type Catalogue = Record<string, MessageFormatElement[]>;

/** One bundle of messages: a lazy module for each language. */
export type CatalogueSource = Record<Language, () => Promise<{ default: Catalogue }>>;
