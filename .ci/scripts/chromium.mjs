import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell comes first: it opens a page with much less work.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const SYSTEM_INSTALL =
  'apt-get update && apt-get install -y chromium fonts-noto-cjk && (apt-get install -y chromium-headless-shell || true)';
const PLAYWRIGHT_INSTALL = 'npx playwright-core install chromium';

/** `CHROME_PATH`, else a browser on PATH, else Playwright's own download. */
export async function findChromium() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) {
    if (existsSync(CHROME_PATH)) return CHROME_PATH;
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
  }
  const { chromium } = await import('playwright-core');
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

export async function ensureChromium() {
  if (await findChromium()) return;
  const command = process.getuid?.() === 0 ? SYSTEM_INSTALL : PLAYWRIGHT_INSTALL;
  try {
    execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  } catch {
    throw new Error(
      `The browser tests need Chromium, and installing it failed. Set CHROME_PATH, or run one of:\n` +
        `  sudo sh -c '${SYSTEM_INSTALL}'\n  ${PLAYWRIGHT_INSTALL}`,
    );
  }
}
