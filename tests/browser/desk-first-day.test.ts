// What a manufacturer's staff do at the desk before they open: pictures, a product by hand, and their customers.
import { readFile } from 'node:fs/promises';
import { importCatalogue } from '../../services/contract/staff/catalogue-files';
import { accessibilityProblems, setUpBrowser } from '../support/browser';
import { asCsv } from '../support/catalogue-lines';
import { openSection } from '../support/desk';
import { pictureNumbered, STEP_FILE, zipFileOf } from '../support/media';

const site = setUpBrowser({ demo: false });

const picked = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

test('staff fill an empty mall with pictures, a category, a product and customers', async () => {
  const staff = await site.mall.newBuyer({ role: 'staff', staffRoles: ['administrator'] });
  const line = {
    'Part number': 'QX-50',
    Name: 'Quarry pump',
    Shop: 'Works',
    Category: 'Pumps',
    Pictures: 'front.png',
  };
  await staff.call(importCatalogue, { file: asCsv([line]) });

  const page = await site.open('/staff/media', { as: staff });
  const dialog = page.getByRole('dialog');
  await page.getByText('1 file is still awaited').waitFor();
  const zip = zipFileOf({ 'photos/front.png': await pictureNumbered(1), 'photos/Thumbs.db': STEP_FILE });
  await page
    .getByLabel('Files, folders or a ZIP')
    .setInputFiles([
      picked('photos.zip', await zip.arrayBuffer()),
      picked('QX-50.step', STEP_FILE),
      picked('broken.zip', 'PK'),
    ]);
  await page.getByText('2 files will go to products').waitFor();
  await page.getByRole('row', { name: /broken\.zip.*not a ZIP/ }).waitFor();
  expect(await accessibilityProblems(page, 'main')).toEqual([]);
  await press(page, 'Save');
  await page.getByText('Saved. 2 files went to products.').waitFor();
  await page.getByText('still awaited').waitFor({ state: 'detached' });

  await openSection(page, 'Categories');
  await press(page, 'Add a category inside: Pumps');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Seals');
  await press(dialog, 'Save');
  await page.getByRole('button', { name: 'Delete: Seals' }).waitFor();

  await openSection(page, 'Products');
  await press(page, 'New');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Lip seal');
  await dialog.getByRole('combobox', { name: 'Category' }).selectOption({ label: 'Pumps › Seals' });
  await dialog.getByRole('textbox', { name: 'Part number' }).fill('LS-1');
  await dialog.getByRole('textbox', { name: 'USD' }).fill('12.50');
  await press(dialog, 'Save');
  await page.getByRole('row', { name: /Lip seal.*12\.50/ }).waitFor();

  await openSection(page, 'Import customers');
  await page
    .getByLabel('Customer list')
    .setInputFiles(picked('customers.csv', 'Email,Name\nstores@mine.example,Stores\nnobody,X'));
  await page.getByText('Name a market in the row').waitFor();
  await page.getByLabel('Market for rows that name none').selectOption('en');
  await press(page, 'Import and invite');
  await page.getByText('Invited 1 buyer.').waitFor();
  expect(site.mall.sentMail.map(({ to }) => to)).toEqual(['stores@mine.example']);

  await openSection(page, 'Buyers');
  await press(page, 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), press(dialog, 'Export as CSV')]);
  expect(await readFile(await download.path(), 'utf8')).toContain('"stores@mine.example","Stores"');
  await dialog.getByText('Exported 1 row.').waitFor();
});
