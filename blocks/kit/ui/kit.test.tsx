import { act, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { ApiError, showLoginAtom } from '../../../services/client';
import { renderInMall } from '../../../tests/support/render';
import { ConfirmDialog } from '../forms/confirm-dialog';
import { Dialog } from '../forms/dialog';
import { Button } from './button';
import { Pagination, usePage } from './pagination';
import { Picture } from '../media/picture';
import { Price } from '../commerce/price';
import { QuantityInput } from '../forms/quantity-input';
import { Tabs, useTab } from './tabs';
import { allowedMediaUrl } from '../media/use-media-url';

test('a busy button keeps the focus, ignores presses and says so', async () => {
  const presses = [];
  function Saving() {
    const [busy, setBusy] = useState(false);
    function save() {
      presses.push('save');
      setBusy(true);
    }
    return (
      <Button busy={busy} onClick={save}>
        Save
      </Button>
    );
  }
  await renderInMall(<Saving />);
  const button = screen.getByRole('button', { name: 'Save' });
  expect(button.getAttribute('aria-disabled')).toBeNull();
  await userEvent.dblClick(button);
  expect([presses, button.getAttribute('aria-disabled')]).toEqual([['save'], 'true']);
  expect(document.activeElement).toBe(button);
});

describe('Price', () => {
  it.each([
    ['visitor', 'Log in to see prices'],
    ['unaudited', 'Prices appear once your account is approved'],
    ['rejected', 'Not approved: update your details'],
    ['approved', '$1,250.00Was $1,400.00'],
  ])('tells a viewer who is %s: %s', async (viewer, text) => {
    const { container } = await renderInMall(<Price amount={1250} original={1400} />, { viewer });
    expect(container.textContent).toBe(text);
  });
});

describe('Picture', () => {
  it.each([
    ['http://cdn.example/a.png', 'https://cdn.example/a.png'],
    ['//cdn.example/a.png', 'https://cdn.example/a.png'],
    ['http://plant.example/a.png', 'http://plant.example/a.png'],
    ['http://plant.example:81/a.png', 'https://plant.example:81/a.png'],
    ['/api/files/a.svg', '/api/files/a.svg'],
  ])('asks for %s as %s', (url, allowed) => {
    expect(allowedMediaUrl(url, ['http://plant.example/'])).toBe(allowed);
  });

  it('draws a stand-in for a broken address, and tries a new one', async () => {
    const { rerender } = await renderInMall(<Picture src="/gone.png" alt="Impeller" />);
    fireEvent.error(screen.getByAltText('Impeller'));
    expect(screen.getByRole('img', { name: 'Impeller' }).tagName).toBe('SPAN');
    rerender(<Picture src="/new.png" alt="Impeller" />);
    expect(screen.getByAltText('Impeller').getAttribute('src')).toBe('/new.png');
  });
});

describe('QuantityInput', () => {
  function Order({ stock }) {
    const [count, setCount] = useState(2);
    return (
      <>
        <QuantityInput value={count} max={stock} onChange={setCount} />
        <output>{count}</output>
      </>
    );
  }
  async function enter(text, stock, options) {
    const { container } = await renderInMall(<Order stock={stock} />, options);
    const field = screen.getByRole('spinbutton');
    fireEvent.change(field, { target: { value: text } });
    fireEvent.keyDown(field, { key: 'Enter' });
    const reason = container.querySelector('[aria-live]').textContent;
    return [field.value, screen.getByRole('status').textContent, reason];
  }

  it.each([
    ['999', '3', 'Only 3 available'],
    ['0', '1', 'The minimum is 1'],
    ['３', '3', ''],
    ['1.5', '2', 'Enter a whole number'],
    ['1 000', '3', 'Only 3 available'],
    ['', '2', ''],
  ])('with three in stock takes %j as %s', async (typed, count, reason) => {
    expect(await enter(typed, 3)).toEqual([count, count, reason]);
  });

  it('groups thousands the Russian way', async () => {
    expect((await enter('99999', 12345, { language: 'els' }))[2]).toMatch(/^Доступно только 12\s345 штук$/);
  });
});

describe('Tabs and Pagination', () => {
  const IDS = ['all', 'open', 'done'];
  function List() {
    const [tab, select] = useTab(IDS);
    return (
      <Tabs label="Orders" tabs={IDS.map((id) => ({ id, label: id }))} current={tab} onSelect={select}>
        <output>{`${tab} ${usePage()}`}</output>
        <Pagination total={95} pageSize={10} />
      </Tabs>
    );
  }
  const shown = () => screen.getByRole('status').textContent;

  it('read the URL, move by arrow keys and start a new tab on page 1', async () => {
    await renderInMall(<List />, { route: '/list?tab=done&page=5' });
    await userEvent.click(screen.getByRole('link', { name: 'Next page' }));
    expect(shown()).toBe('done 6');
    expect(screen.getByRole('navigation').textContent).toBe('1…567…10');

    screen.getByRole('tab', { selected: true }).focus();
    await userEvent.keyboard('{ArrowRight}');
    expect([shown(), document.activeElement.textContent]).toEqual(['all 1', 'all']);
  });

  it('ignore nonsense in the URL', async () => {
    await renderInMall(<List />, { route: '/list?tab=constructor&page=-2' });
    expect(shown()).toBe('all 1');
  });
});

describe('dialogs', () => {
  it('stay open and say why when the confirmed action fails', async () => {
    const onClose = vi.fn();
    const fail = () => Promise.reject(new ApiError({ kind: 'http', status: 503 }));
    await renderInMall(<ConfirmDialog title="Delete?" onConfirm={fail} onClose={onClose} />);
    await userEvent.click(screen.getByRole('button', { name: 'Confirm' }));
    expect((await screen.findByRole('alert')).textContent).toBe('The service is unavailable.');
    expect(onClose).not.toHaveBeenCalled();
  });

  it('step aside for the login dialog, and come back with what was typed', async () => {
    const { environment } = await renderInMall(
      <Dialog title="Ask" onClose={vi.fn()}>
        <input />
      </Dialog>,
    );
    const dialog = screen.getByRole('dialog');
    await userEvent.keyboard('Is it lined?');
    act(() => environment.store.set(showLoginAtom, true));
    expect(dialog.open).toBe(false);
    act(() => environment.store.set(showLoginAtom, false));
    expect([dialog.open, screen.getByRole('textbox').value]).toEqual([true, 'Is it lined?']);
  });
});
