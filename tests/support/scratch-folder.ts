import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** A folder that lasts as long as the calling test file, and new names in it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'volute-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return { folder, newFile: () => join(folder, randomUUID()) };
}
