import { act, fireEvent, render, screen } from '@testing-library/react';
import { hrefsIn } from '../tests/support/canvas-parts';
import { CanvasView, MallProvider } from './library';

const CANVAS = JSON.stringify([
  {
    type: 'productList',
    componentContent: {
      heading: 'Pumps',
      headingI18n: { fr: 'Pompes' },
      productData: { productIdList: [7] },
    },
  },
]);
const REPLIES = {
  '/market/getMarkets': [{ id: 2, marketCode: 'en', currency: 'USD', currencyDecimals: 2 }],
  '/canvas/getProducts': { list: [{ productId: 7, productName: 'NH-100', price: 950 }] },
};

async function draw(props, canvas = CANVAS) {
  const callers = [];
  const transport = async ({ path }, caller) => (callers.push(caller), REPLIES[path]);
  const page = (changes) => (
    <MallProvider language="en" market="en" transport={transport} {...props} {...changes}>
      <CanvasView canvas={canvas} />
    </MallProvider>
  );
  const { container, rerender } = await act(async () => render(page()));
  return { container, callers, change: (changes) => act(async () => rerender(page(changes))) };
}

test('it follows its host’s session and language, and stores nothing', async () => {
  const onLogin = vi.fn();
  const { container, callers, change } = await draw({
    onLogin,
    storefrontUrl: 'https://mall.example.com/pc/',
  });
  const logIn = await screen.findByRole('button', { name: /Log in/ }, { timeout: 20_000 });
  expect(hrefsIn(container)[0]).toMatch('https://mall.example.com/pc/#/productDetail?');

  fireEvent.click(logIn);
  fireEvent.click(logIn);
  expect(onLogin).toHaveBeenCalledTimes(2);

  await change({ session: { token: 'abc', auditStatus: 1 } });
  await screen.findByText('$950.00');
  expect(callers.at(-1).token).toBe('abc');

  await change({ language: 'fr' });
  await screen.findByRole('heading', { name: 'Pompes' });
  expect(container.textContent).not.toContain('950');
  expect([document.cookie, localStorage.length, sessionStorage.length]).toEqual(['', 0, 0]);
});

test('a canvas that cannot be read says so, in the host’s own words if it has any', async () => {
  await draw({ messages: { 'canvas.broken': { en: 'Back soon' } } }, '[{');
  expect((await screen.findByRole('alert')).textContent).toBe('Back soon');
});
