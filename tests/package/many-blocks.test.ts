// The first load does not grow with the registry. This builds the storefront again, with 20 more types of block.
import { join } from 'node:path';
import { scaffoldBlock } from '../../services/cli/plugins/scaffold';
import { setUpBrowser } from '../support/browser';
import { openSection } from '../support/desk';
import { scratchFolder } from '../support/scratch-folder';
import { watchScripts } from '../support/script-weight';
import { ROOT } from '../support/seed-hash';
import { serveCanvas } from '../support/serve-canvas';
import { copySourcesTo, projectIn } from './project';

const MAX_ADDED_BYTES = 2000;

// Unrelated names, because similar ones would compress better than a real mall's.
const TYPES = `promoStrip serviceCentres wearCalculator caseStudies trainingDates dealerMap certificateWall
  teamProfiles leadTimeBoard materialGuide rentalFleet pressClippings safetyBulletin exhibitionCalendar jobOpenings
  warrantyLookup customerQuotes milestoneTimeline unitConverter shippingLanes`.split(/\s+/);

const { folder } = scratchFolder();
const usual = setUpBrowser();
const extended = setUpBrowser({ storefrontFolder: join(folder, 'dist/pc') });

beforeAll(async () => {
  copySourcesTo(folder);
  for (const [index, type] of TYPES.entries())
    scaffoldBlock({ type, withData: index % 2 === 1, mall: folder, volute: ROOT, ownerOf: () => undefined });
  await projectIn(folder).run('npm', 'run', 'build:storefront');
});

async function weighHome({ open }: typeof usual): Promise<number> {
  let weigh;
  // Russian messages are the heaviest.
  const page = await open('/index', {
    language: 'els',
    prepare: (fresh) => (weigh = watchScripts(fresh, { withStyles: true })),
  });
  await page.locator('[data-block="productList"] a').first().waitFor();
  await page.waitForLoadState('networkidle');
  return weigh();
}

test('20 more types add at most 2 kB of script, messages and styles to a page that has none of them', async () => {
  expect(new Set(TYPES).size).toBe(20);
  const added = (await weighHome(extended)) - (await weighHome(usual));
  console.log(`20 more block types add ${added} bytes to the home page's first load.`);
  expect(added).toBeGreaterThan(0);
  expect(added).toBeLessThanOrEqual(MAX_ADDED_BYTES);
});

test('a page that has one gets its messages and styles, at any depth', async () => {
  const columns = [{ blocks: [{ type: 'promoStrip', componentContent: {} }] }, { blocks: [] }];
  const page = await extended.open('/index', {
    language: 'fr',
    prepare: (blank) => serveCanvas(blank, [{ type: 'columns', componentContent: { columns } }]),
  });
  const block = page.locator('[data-block=promoStrip]');
  await block.getByRole('heading', { name: 'Nouveau bloc' }).waitFor();
  const spacing = await block
    .locator('div')
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).whiteSpace));
  expect(spacing).toContain('pre-line');
});

// This mall's server has none of the plugins, so the test supplies one's capability and its reply.
test('the desk offers a plugin’s form only if the server has that plugin', async () => {
  const answer = (data: unknown) => (route) => route.fulfill({ json: { code: '200', data } });
  const page = await extended.open('/staff', {
    as: 'staff',
    async prepare(blank) {
      await blank.route('**/api/capabilities*', answer({ features: ['staffDesk', 'dealerMap'] }));
      const list = [{ id: 1, title: { en: 'Antofagasta' } }];
      await blank.route('**/api/staff/plugins/dealerMap/getAll*', answer({ total: 1, list }));
    },
  });
  const entries = page.getByRole('list', { name: 'Plugins' }).getByRole('link');
  await openSection(page, 'Dealer map');
  expect(await entries.allInnerTexts()).toEqual(['Dealer map']);
  await page.getByRole('button', { name: /^Edit.*Antofagasta/ }).click();
  await page.getByRole('dialog').getByLabel('Summary').waitFor();
});
