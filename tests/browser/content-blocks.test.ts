// What only a browser's layout, scrolling and HTML parser can show about the content blocks.
import { accessibilityProblems, routeOf, setUpBrowser, sidewaysOverflow } from '../support/browser';
import { storeLink } from '../support/canvas-parts';

const { open } = setUpBrowser();

const PICTURE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><path d="M0 0h400v200H0z"/></svg>',
)}`;
const LONGER_THAN_A_TURN = 7000;

const block = (type, componentContent) => ({ type, componentContent });
const times = (length, item) => Array.from({ length }, (_, index) => item(index + 1));

async function openCanvas(blocks, { prepare, ...visit } = {}) {
  const data = { canvasId: 1, name: 'Test', json: JSON.stringify(blocks) };
  const page = await open('/index', {
    ...visit,
    async prepare(fresh) {
      await fresh.route('**/canvas/getCanvas*', (route) => route.fulfill({ json: { code: '200', data } }));
      await prepare?.(fresh);
    },
  });
  await page.locator('[data-block]').last().waitFor({ state: 'attached' });
  await expect.poll(() => page.locator('main [aria-busy=true]').count(), { timeout: 20_000 }).toBe(0);
  return page;
}

describe('a carousel', () => {
  const banner = block('banner', {
    height: 300,
    bannerData: times(3, (n) => ({ bannerUrl: PICTURE, alt: `Offer ${n}`, linkObj: storeLink(n) })),
  });

  const position = (page) => page.locator('main [aria-live]').textContent();
  const scrolledPages = (page) =>
    page.getByRole('group', { name: 'Slides' }).evaluate((track) => track.scrollLeft / track.clientWidth);
  const expectToRestAt = async (page, index) => {
    await expect.poll(() => scrolledPages(page), { timeout: 20_000 }).toBe(index);
    await expect.poll(() => position(page), { timeout: 20_000 }).toBe(`Slide ${index + 1} of 3`);
  };

  /** The test moves the page's clock, so no turn is missed or comes early on a slow machine. */
  async function openWithClock(reducedMotion) {
    const page = await openCanvas([banner], {
      async prepare(fresh) {
        await fresh.clock.install();
      },
    });
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.emulateMedia({ reducedMotion });
    const isTurning = async () => (await page.locator('main [aria-live=off]').count()) === 1;
    return { page, expectTurning: (turning) => expect.poll(isTurning, { timeout: 20_000 }).toBe(turning) };
  }

  test('works by keyboard, loops, and lets Tab reach only the slide that is shown', async () => {
    const page = await openCanvas([banner]);
    await page.getByRole('link', { name: 'Offer 1' }).focus();
    for (const [key, index] of [
      ['ArrowLeft', 2],
      ['ArrowRight', 0],
      ['End', 2],
      ['Home', 0],
      ['ArrowRight', 1],
    ]) {
      await page.keyboard.press(key);
      await expectToRestAt(page, index);
    }
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect.poll(() => routeOf(page)).toBe('/store?shopId=2');
  });

  test('follows a sideways scroll', async () => {
    const page = await openCanvas([banner]);
    await page.getByRole('group', { name: 'Slides' }).hover();
    await page.mouse.wheel(1300, 0);
    await expectToRestAt(page, 1);
    expect(await page.locator('main [inert] img').evaluateAll((all) => all.map(({ alt }) => alt))).toEqual([
      'Offer 1',
      'Offer 3',
    ]);
  });

  test('turns by itself, except while pointed at, focused or paused', async () => {
    const { page, expectTurning } = await openWithClock('no-preference');
    const leave = async () => {
      await page.mouse.move(0, 0);
      await page.evaluate(() => document.activeElement.blur());
    };
    const holds = [
      () => page.getByRole('group', { name: 'Slides' }).hover(),
      () => page.getByRole('button', { name: 'Next slide' }).focus(),
      () => page.getByRole('button', { name: 'Pause' }).click().then(leave),
    ];
    for (const hold of holds) {
      await leave();
      await expectTurning(true);
      await hold();
      await expectTurning(false);
      await page.clock.runFor(LONGER_THAN_A_TURN);
      expect(await position(page)).toBe('Slide 1 of 3');
    }

    await page.getByRole('button', { name: 'Play' }).click();
    await expectTurning(true);
    await page.clock.runFor(LONGER_THAN_A_TURN);
    await expect.poll(() => scrolledPages(page), { timeout: 20_000 }).toBe(1);
  });

  test('under reduced motion it starts paused, and jumps instead of gliding', async () => {
    const { page } = await openWithClock('reduce');
    await page.clock.runFor(LONGER_THAN_A_TURN);
    expect(await position(page)).toBe('Slide 1 of 3');
    expect(await page.getByRole('button', { name: 'Play' }).count()).toBe(1);

    await page.getByRole('button', { name: 'Next slide' }).dispatchEvent('click');
    expect(await scrolledPages(page)).toBe(1);
  });

  test('pages by what fits the window, up to a short last page', async () => {
    const page = await openCanvas(
      [block('shop', { imgTextData: times(4, (n) => ({ img: PICTURE, title: `Store ${n}` })) })],
      { hasMotion: true },
    );
    await page.getByRole('button', { name: 'Next slide' }).click();
    const rightEdge = () => page.getByText('Store 4').evaluate((name) => name.getBoundingClientRect().right);
    await expect.poll(rightEdge, { timeout: 20_000 }).toBeLessThan(1320);
    expect(await position(page)).toBe('Slide 2 of 2');

    await page.setViewportSize({ width: 360, height: 800 });
    await expect.poll(() => position(page), { timeout: 20_000 }).toMatch(/of 4$/);
  });
});

test('mosaics have their geometry, in pixels of the content column', async () => {
  const mosaic = (layoutType, count, settings) =>
    block('custom', { layoutType, imgData: times(count, () => ({ src: PICTURE })), ...settings });
  const free = [
    { left: 0, top: 0, width: 2, height: 2 },
    { left: 3, top: 1, width: 3, height: 1 },
  ];
  // oxfmt-ignore
  const cases = [
    [mosaic('L2', 3), [[0, 0, 600, 300], [600, 0, 600, 300], [0, 300, 600, 300]]],
    [mosaic('L2', 2, { imgClearance: 20, pageSpacing: 10 }), [[10, 0, 580, 290], [610, 0, 580, 290]]],
    [mosaic('T2B2', 4), [[0, 0, 600, 600], [600, 0, 600, 600], [0, 600, 600, 600], [600, 600, 600, 600]]],
    [mosaic('L1R2', 3), [[0, 0, 600, 1200], [600, 0, 600, 600], [600, 600, 600, 600]]],
    [mosaic('T1B2', 3), [[0, 0, 1200, 600], [0, 600, 600, 600], [600, 600, 600, 600]]],
    [mosaic('L1T1B2', 4), [[0, 0, 600, 600], [600, 0, 600, 300], [600, 300, 300, 300], [900, 300, 300, 300]]],
    [mosaic('average', 0, { density: '6', maxH: 2, imgData: free.map((area) => ({ src: PICTURE, ...area })) }),
      [[0, 0, 400, 400], [600, 200, 600, 200]]],
  ];
  const page = await openCanvas(cases.map(([raw]) => raw));
  const measure = () =>
    page.locator('[data-block] > section > div').evaluateAll((columns) =>
      columns.map((column) => {
        const origin = column.getBoundingClientRect();
        return [...column.querySelectorAll('img')].map((picture) => {
          const { x, y, width, height } = picture.getBoundingClientRect();
          return [x - origin.x, y - origin.y, width, height].map(Math.round);
        });
      }),
    );
  await expect.poll(measure, { timeout: 20_000 }).toEqual(cases.map(([, boxes]) => boxes));
});

describe('rich text', () => {
  const article = (content) => block('imageText', { title: 'Liners', content });
  const bodyOf = (page) => page.locator('[data-block] h2 + div').first();

  test('keeps formatting, tables and safe links', async () => {
    const page = await openCanvas([
      article(`<h1>Sizes</h1><p><em>Cast</em> &amp; cured</p><table> <tr> <td colspan="2">6/4</td> </tr> </table>
        <a href="https://standards.example/iso?online=1">Standard</a> <a href="#/store?shopId=1">Our store</a>`),
    ]);
    expect(await bodyOf(page).locator('p:has(em)').textContent()).toBe('Cast & cured');
    expect(await bodyOf(page).locator('h2, td[colspan="2"]').allTextContents()).toEqual(['Sizes', '6/4']);
    const standard = page.getByRole('link', { name: 'Standard' });
    expect(await standard.evaluate(({ search, rel }) => [search, rel])).toEqual([
      '?online=1',
      'noopener noreferrer',
    ]);
    await page.getByRole('link', { name: 'Our store' }).click();
    await expect.poll(() => routeOf(page)).toBe('/store?shopId=1');
  });

  test('runs nothing, fetches nothing and styles nothing', async () => {
    const run = 'window.ran=1';
    const addresses = [
      `javascript:${run}`,
      ` java\nscript:${run}`,
      `&#106;avascript:${run}`,
      `%6Aavascript:${run}`,
      `data:text/html,<script>${run}</script>`,
      '//bait.invalid/a',
      '/\\bait.invalid/a',
    ];
    const html = `<p id="main" class="volute" style="background:url(/bait)" onclick="${run}"><b>Kept</b></p>
      <img src="${PICTURE}" onload="${run}" onerror="${run}" srcset="/bait 2x"><script>${run}</script>
      <base href="/bait/"><style>@import "/bait";</style><link rel="stylesheet" href="/bait"><iframe src="/bait"></iframe>
      <video src="/bait" poster="/bait"></video><svg/onload="${run}"><image href="/bait"/></svg>
      <form action="/bait"><input name="password"></form><table background="/bait"></table>
      ${addresses.map((address) => `<a href="${address}">link</a><img src="${address}">`).join('')}`;

    const requested = [];
    const page = await openCanvas([article(html), block('text', { title: 'Plain', bgColor: 'url(/bait)' })], {
      prepare: (fresh) => fresh.on('request', (request) => requested.push(request.url())),
    });
    await bodyOf(page).locator('b').click();
    await page.waitForLoadState('networkidle');

    const elements = await bodyOf(page)
      .locator('*')
      .evaluateAll((all) =>
        all.map((element) => [element.localName, ...element.getAttributeNames().sort()].join(' ')),
      );
    expect(elements).toEqual(['p', 'b', 'img alt loading referrerpolicy src', 'table']);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(requested.filter((url) => url.includes('bait'))).toEqual([]);
  });

  test('plain text does not fetch the sanitiser, and markup is still readable without it', async () => {
    let asked = 0;
    const prepare = (fresh) =>
      fresh.route('**/rich-text-markup*', (route) => {
        asked += 1;
        return route.abort();
      });
    await openCanvas([article('Head < 60 m')], { prepare }).then((page) =>
      page.waitForLoadState('networkidle'),
    );
    expect(asked).toBe(0);

    const page = await openCanvas([article('<p><em>Cast</em></p>')], { prepare });
    await expect.poll(() => asked).toBeGreaterThan(0);
    expect(await bodyOf(page).textContent()).toBe('Cast');
  });
});

test('every content block fits 360 px with long words, and is accessible', async () => {
  const title = 'Высокопроизводительный NOR.0707-60-ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  const words = { title, name: title, describe: title, buttonText: title, linkObj: storeLink(1) };
  const items = times(5, (id) => ({
    ...words,
    id,
    img: PICTURE,
    imgData: PICTURE,
    src: PICTURE,
    bannerUrl: PICTURE,
  }));
  const lists = [
    'bannerData',
    'imgList',
    'categoryData',
    'imgTextData',
    'labelList',
    'keyList',
    'rooms',
    'list',
    'imgData',
  ];
  const content = {
    ...words,
    ...Object.fromEntries(lists.map((name) => [name, items])),
    imageUrl: PICTURE,
    coverImg: PICTURE,
    content: title,
    mainBody: title,
    showMore: true,
    categoryShow: true,
    layoutType: 'L1T1B2',
    pageBgColor: '#12263a',
  };
  const types = `header banner text imageText brandList categoryList imageTextList imageTextGridList
    imageTextGridListBatch imageTextNav videoBox custom notice live shop`.split(/\s+/);

  const page = await openCanvas(
    types.map((type) => block(type, content)),
    { width: 360, height: 8000, language: 'els' },
  );
  expect(await page.locator('[data-block]:not(:empty)').count()).toBe(types.length);
  expect(await sidewaysOverflow(page)).toBe(0);
  expect(await accessibilityProblems(page)).toEqual([]);
});
