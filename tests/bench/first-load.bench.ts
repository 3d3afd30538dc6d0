import { brotliCompressSync } from 'node:zlib';
import { LANGUAGES } from '../../i18n/languages';
import { setUpBrowser } from '../support/browser';
import { watchScripts } from '../support/script-weight';
import { report } from './report';

const { open } = setUpBrowser();

const kilobytes = (bytes: number) => (bytes / 1000).toFixed(1);

test('what a cold visit to the home page fetches', async () => {
  const rows = [];
  for (const language of LANGUAGES) {
    let weigh;
    const page = await open('/index', { language, prepare: (fresh) => (weigh = watchScripts(fresh)) });
    await page.locator('[data-block="productList"] a').first().waitFor();
    await page.waitForLoadState('networkidle');
    expect(await weigh()).toBeGreaterThan(0);
    rows.push({
      Language: language,
      'gzip, kB': kilobytes(await weigh()),
      'Brotli, kB': kilobytes(await weigh(brotliCompressSync)),
    });
  }
  report('Script and messages of a cold home visit at 1440×900', rows);
});
