import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { editor, parts } from 'virtual:catalogues';
import { loadCatalogue, Messages } from '../../i18n';
import { ApiError } from '../../services/client';
import { getPumpParts } from '../../services/contract/catalogue/pump-parts';
import { renderInMall } from '../../tests/support/render';
import { renderBlock } from '../../tests/support/render-block';
import block from './block';
import HotspotEditor from './hotspot-editor';

const part = (skuId, productName, position, more) => ({
  skuId,
  productName,
  position,
  productId: position,
  SKU: `P-${skuId}`,
  perPump: 1,
  price: 10 * skuId,
  stockNumber: 50,
  ...more,
});

const pump = {
  productName: 'Pump',
  drawing: { image: '/pump.svg', hotspots: [1, 2, 9].map((position) => ({ position, x: 10, y: 20 })) },
  parts: [
    part(1, 'Impeller', 1, { values: ['Rubber'] }),
    part(2, 'Impeller', 1, { values: ['Chrome'], inWearKit: true }),
    part(3, 'Liner', 2, { inWearKit: true, stockNumber: 1 }),
    part(4, 'Bearing', 0, { perPump: 2, stockNumber: 0, leadTimeDays: 21 }),
  ],
};

const replies = {
  '/parts/getByPump': pump,
  '/cart/addCart': {},
};
const button = (name) => screen.getByRole('button', { name });
const row = (name) => screen.getByRole('row', { name: new RegExp(name) });

beforeAll(() => Promise.all([loadCatalogue(parts, 'en'), loadCatalogue(editor, 'en')]));

async function renderDiagram(content = {}, options = {}) {
  const view = await renderBlock(
    block,
    { productId: 7, ...content },
    { viewer: 'approved', replies, ...options },
  );
  await screen.findByRole('table');
  const added = () => view.calls.filter(({ path }) => path === '/cart/addCart').map(({ params }) => params);
  return { ...view, added };
}

test('a hotspot and its row highlight each other, by pointer and by focus', async () => {
  await renderDiagram();
  await userEvent.hover(button('2 Liner'));
  expect(row('Liner').getAttribute('aria-current')).toBe('true');
  fireEvent.focus(within(row('Impeller')).getByRole('checkbox'));
  expect(screen.getAllByRole('button', { current: true })).toEqual([button('1 Impeller')]);
  expect(screen.getByTitle('Not sold here').textContent).toBe('9');
});

test('a bolt and its nut at one position both go into the kit, and a part that is not on sale is named', async () => {
  const fasteners = [
    part(5, 'Bolt', 2, { inWearKit: true }),
    part(6, 'Nut', 2, { inWearKit: true, productId: 6 }),
  ];
  const { added } = await renderDiagram(
    {},
    { replies: { ...replies, '/parts/getByPump': { ...pump, parts: fasteners, missingFromKit: ['P-9'] } } },
  );
  expect(screen.getByText('The wear kit is incomplete. Not on sale: P-9')).toBeTruthy();
  await userEvent.hover(button('2 Bolt, Nut'));
  expect(screen.getAllByRole('row', { current: true })).toEqual([row('Bolt'), row('Nut')]);
  await userEvent.click(button('Add wear kit (2)'));
  await screen.findByText('2 parts added to the cart');
  expect(added()).toMatchObject([{ skuId: 5 }, { skuId: 6 }]);
});

test('the wear kit takes the chosen material for each pump, and names what is short', async () => {
  const { added } = await renderDiagram();
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Material of Impeller' }), 'Rubber');
  await userEvent.click(button('One more'));
  await userEvent.click(button('Add wear kit (2)'));
  await screen.findByText('Not added, for lack of stock: P-3');
  expect(added()).toEqual([{ skuId: 1, number: 2 }]);
});

test('a refused part stays selected, and a made-to-order one is added', async () => {
  const addCart = ({ skuId }) => {
    if (skuId === 2) throw new ApiError({ kind: 'http', status: 500 });
    return {};
  };
  const { added } = await renderDiagram({}, { replies: { ...replies, '/cart/addCart': addCart } });
  expect(row('Bearing').textContent).toContain('Made to order: 21 days');
  for (const name of ['Impeller', 'Bearing']) await userEvent.click(within(row(name)).getByRole('checkbox'));
  await userEvent.click(button('Add selected (2)'));
  await screen.findByText('1 part added to the cart');
  expect(added().at(-1)).toEqual({ skuId: 4, number: 2 });
  expect(screen.getAllByRole('checkbox').map(({ checked }) => checked)).toEqual([true, false, false]);
});

test('after a lost reply, pressing again repeats only that part, with the same key', async () => {
  const sent = [];
  const addCart = ({ skuId }, { headers }) => {
    sent.push({ skuId, key: headers['Idempotency-Key'] });
    if (sent.length === 2) throw new ApiError({ kind: 'network', timedOut: false });
    return {};
  };
  await renderDiagram(
    {},
    { capabilities: ['spareParts', 'idempotentSubmit'], replies: { ...replies, '/cart/addCart': addCart } },
  );
  const pressKit = async (calls) => {
    await userEvent.click(button('Add wear kit (2)'));
    await waitFor(() =>
      expect([sent.length, button('Add wear kit (2)').getAttribute('aria-busy')]).toEqual([calls, null]),
    );
  };
  await pressKit(2);
  await pressKit(3);
  expect(sent[2]).toEqual(sent[1]);

  // The kit is now known to be in the cart, so a third press means a second kit.
  await pressKit(5);
  expect(new Set(sent.map(({ key }) => key)).size).toBe(4);
});

test('a buyer who awaits approval sees no price and adds nothing', async () => {
  const { wrapper } = await renderDiagram({}, { viewer: 'unaudited' });
  expect(wrapper.textContent).not.toContain('$');
  expect(button('Add wear kit (2)').disabled).toBe(true);
});

test('a drawing of the block’s own has only the block’s hotspots', async () => {
  await renderDiagram({ drawing: '/own.svg', hotspots: [{ position: 2, x: 70, y: 30 }] });
  expect(screen.getByRole('img', { name: 'Exploded view: Pump' }).getAttribute('src')).toBe('/own.svg');
  expect(button('2 Liner').style.left).toBe('70%');
  expect(screen.queryByRole('button', { name: '1 Impeller' })).toBeNull();
});

test('it is left out on a server without the capability', async () => {
  const { container, calls } = await renderBlock(block, { productId: 7 }, { capabilities: [] });
  expect(container.textContent).toBe('');
  expect(calls.map(({ path }) => path)).not.toContain(getPumpParts.path);
});

test('a merchandiser places one position after another by clicking, then nudges and removes', async () => {
  const changes = [];
  function Form() {
    const [value, setValue] = useState<unknown>([]);
    const onChange = (next) => changes.push(next) && setValue(next);
    return (
      <HotspotEditor value={value} siblings={{ productId: 7, drawing: '/own.svg' }} onChange={onChange} />
    );
  }
  await renderInMall(
    <Messages source={editor}>
      <Form />
    </Messages>,
    { replies },
  );
  await userEvent.click(button('Place hotspots'));
  const target = await screen.findByRole('button', { name: 'Put 1 Impeller on the drawing' });
  target.getBoundingClientRect = () => new DOMRect(100, 100, 400, 200);
  fireEvent.click(target, { clientX: 200, clientY: 150, detail: 1 });
  fireEvent.click(target, { clientX: 400, clientY: 280, detail: 1 });
  await userEvent.click(button('1 Impeller'));
  await userEvent.keyboard('{ArrowRight}');
  expect(changes.at(-1)).toEqual([
    { position: 1, x: 25.5, y: 25 },
    { position: 2, x: 75, y: 90 },
  ]);
  await userEvent.click(button('Remove'));
  expect(changes.at(-1)).toEqual([{ position: 2, x: 75, y: 90 }]);
});
