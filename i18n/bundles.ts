import { LANGUAGES, type Language } from './languages.ts';

const STAFF_LANGUAGES: readonly Language[] = ['zh', 'en'];

/**
 * Messages are grouped by who needs them when, and each group is built into one chunk per language.
 * A language that a bundle does not require falls back to English.
 */
export const BUNDLES = {
  /** The shell, the kit and the blocks: a buyer's first load. The storefront's build moves out a lazy block's. */
  core: { languages: LANGUAGES, blockFile: 'messages.json' },
  /** The shell's lazy parts, such as its menus, and the screens that most visits open: lists, products and the cart. */
  browsing: { languages: LANGUAGES, blockFile: null },
  /** Every other screen, and the dialogs that are fetched when they open. */
  screens: { languages: LANGUAGES, blockFile: null },
  /** Parts diagrams and pump curves. They are blocks, but are used too rarely to be in the first load. */
  parts: { languages: LANGUAGES, blockFile: null },
  server: { languages: LANGUAGES, blockFile: 'server-messages.json' },
  staff: { languages: STAFF_LANGUAGES, blockFile: 'staff-messages.json' },
  editor: { languages: STAFF_LANGUAGES, blockFile: 'editor-messages.json' },
} as const;

export type Bundle = keyof typeof BUNDLES;

export const isBundle = (name: string): name is Bundle => Object.hasOwn(BUNDLES, name);

/** The bundles whose messages are built into this one. Other screens reuse the browsing screens' components and labels. */
export const contentsOf = (bundle: Bundle): Bundle[] =>
  bundle === 'screens' ? ['browsing', bundle] : [bundle];
