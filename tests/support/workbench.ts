// Drives the workbench as a merchandiser does. It comes from the last `npm run build-storybook`.
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';
import type { setUpBrowser, Visit } from './browser';
import { eventually } from './page-checks';

export const block = (type: string, componentContent: unknown) => ({ type, componentContent });

export const heading = (title: string) => block('text', { title });

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });

const ADDRESS = '/workbench/iframe.html?id=workbench--workbench';

export async function openWorkbench(
  site: ReturnType<typeof setUpBrowser>,
  { signedIn = false, ...visit }: Visit & { signedIn?: boolean } = {},
) {
  const token = signedIn ? (await site.mall.as('staff@example.com')).token : '';
  const signIn = (tab: Page) =>
    token && tab.addInitScript(`sessionStorage.setItem('workbench:staffToken', '${token}')`);
  const page = await site.open('', {
    ...visit,
    address: ADDRESS,
    async prepare(fresh) {
      await signIn(fresh);
      await visit.prepare?.(fresh);
    },
  });

  /** Opens the workbench in another tab of the same browser. */
  async function newTab() {
    const other = await page.context().newPage();
    await signIn(other);
    await other.goto(`${site.origin}${ADDRESS}`);
    return controlsOf(other);
  }
  return { ...controlsOf(page), token, newTab };
}

function controlsOf(page: Page) {
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  const settings = page.getByRole('complementary', { name: 'Settings' });
  const preview = page.frameLocator('#preview-frame');
  const outline = page.getByRole('list', { name: 'Outline' }).getByRole('button');

  /** Drops on the upper or lower half of `target`. */
  async function drag(source: Locator, target: Locator, half: 'upper' | 'lower') {
    const [from, to] = [await source.boundingBox(), await target.boundingBox()];
    const [x, y] = [to.x + Math.min(60, to.width / 2), to.y + to.height * (half === 'upper' ? 0.25 : 0.75)];
    await page.mouse.move(from.x + Math.min(60, from.width / 2), from.y + from.height / 2);
    await page.mouse.down();
    const marks = [page, preview].map((scope) => scope.locator('[data-drop=true]'));
    await eventually(async () => {
      await page.mouse.move(x + 8, y);
      await page.mouse.move(x, y, { steps: 3 });
      const marked = await Promise.all(marks.map(async (mark) => (await mark.count()) && mark.boundingBox()));
      return marked.some(
        (box) => box && x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height,
      );
    }).toBe(true);
    await page.mouse.up();
  }

  return {
    page,
    tab,
    settings,
    outline,
    preview,
    dialog: (name: string | RegExp) => page.getByRole('dialog', { name }),
    field: (label: string) => settings.getByLabel(label, { exact: true }),
    group: (name: string) => settings.getByRole('group', { name, exact: true }).first(),

    paste: async (canvas: string | unknown[]) => {
      await tab('Paste or file');
      await page.getByLabel('Canvas JSON').fill(typeof canvas === 'string' ? canvas : JSON.stringify(canvas));
      await button(page, 'Open').click();
    },
    add: async (name: string) => {
      await tab('Add');
      await button(page, `Add ${name}`).click();
    },
    drag,
    dragToTop: (type: string) =>
      drag(preview.locator(`[data-block="${type}"]`), preview.locator('[data-entry]').first(), 'upper'),
    /** The blocks in the file that Export saves. */
    exported: async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
      return JSON.parse(await readFile(await download.path(), 'utf8'));
    },
    /** Drops a file on the window, as from a file manager, followed by empty files with the other names. */
    drop: (name: string, bytes: Uint8Array, mediaType = '', ...others: string[]) =>
      page.evaluate(
        ([fileName, base64, type, ...otherNames]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(
            new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName, { type }),
          );
          for (const other of otherNames) dataTransfer.items.add(new File([], other));
          document.body.dispatchEvent(
            new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
          );
        },
        [name, Buffer.from(bytes).toString('base64'), mediaType, ...others],
      ),
    /** As a choice in Storybook's toolbar does. */
    setToolbar: (globals: object) =>
      page.evaluate(`__STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', ${JSON.stringify({ globals })})`),
  };
}
