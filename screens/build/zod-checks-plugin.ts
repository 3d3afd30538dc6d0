import type { Plugin } from 'vite';

const COPY = '?checks';
const CHECKS_ENTRY = '/zod/v4/mini/checks.js';
const COPIED = /\/zod\/v4\/core\/(index|api|checks)\.js$/;

/** The copy, and the contract's module that builds on it. */
export const CHECKS = /\?checks$|\/contract\/params\.ts$/;

/**
 * Zod keeps checks such as `gte` and `regex` in the modules of its basic types, and a module goes into one
 * file whole. Taking the checks from a copy of those modules lets them load with the screens that use them.
 */
export const zodChecksApart: Plugin = {
  name: 'volute:zod-checks-apart',
  enforce: 'pre',
  async resolveId(source, importer = '') {
    if (!importer.endsWith(COPY) && !importer.endsWith(CHECKS_ENTRY)) return null;
    const resolved = await this.resolve(source, importer);
    return resolved && COPIED.test(resolved.id) ? { ...resolved, id: resolved.id + COPY } : resolved;
  },
};
