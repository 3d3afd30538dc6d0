import { act, screen, waitFor } from '@testing-library/react';
import * as z from 'zod/mini';
import { renderInMall } from '../../tests/support/render';
import { request } from '../contract/endpoint';
import { getHotSearches } from '../contract/catalogue/search';
import {
  ApiError,
  createHttpTransport,
  marketAtom,
  sessionAtom,
  showLoginAtom,
  useApi,
  useErrorText,
  useMoney,
  useQuery,
} from '.';

const PATH = getHotSearches.path;
const refused = (code) => new ApiError({ kind: 'refused', code, errorData: undefined }, 'Refused');

function Words() {
  const { data, error } = useApi(request(getHotSearches));
  const errorText = useErrorText();
  return <p>{error ? errorText(error) : data?.join()}</p>;
}

const answering = (fetch) => ({
  language: 'zh',
  transport: createHttpTransport({ apiBase: '/api', canvasApiBase: '', fetch }),
});

describe('the error catalogue', () => {
  it.each([
    [400, '请求无效，请检查参数是否正确!'],
    [401, '未经授权，访问被拒!'],
    [403, '拒绝访问!'],
    [404, '地址不存在!'],
    [408, '请求超时!'],
    [500, '系统错误!'],
    [501, '该方法未实现!'],
    [502, '网关出错!'],
    [503, '服务不可用!'],
    [504, '网关请求超时'],
    [505, 'HTTP版本不受支持'],
    [418, '出了点问题，请重试'],
  ])('says for status %i: %s', async (status, message) => {
    await renderInMall(
      <Words />,
      answering(async () => new Response('<h1>Error</h1>', { status })),
    );
    expect(await screen.findByText(message)).toBeTruthy();
  });

  it('lets an error field in the body replace the message', async () => {
    await renderInMall(
      <Words />,
      answering(async () => new Response('{"error":"维护中"}', { status: 503 })),
    );
    expect(await screen.findByText('维护中')).toBeTruthy();
  });

  it('says when the network is gone', async () => {
    await renderInMall(<Words />, {
      ...answering(() => Promise.reject(new TypeError('Failed to fetch'))),
      language: 'en',
    });
    expect(await screen.findByText('Oops, the network went astray')).toBeTruthy();
  });
});

describe('the session', () => {
  it.each(['20004', '20005'])('ends on code %s, and the login dialog is asked for', async (code) => {
    const replies = { [PATH]: (_params, { token }) => (token ? Promise.reject(refused(code)) : ['public']) };
    const { environment } = await renderInMall(<Words />, { viewer: 'approved', replies });
    await screen.findByText('public');
    expect([environment.store.get(sessionAtom), environment.store.get(showLoginAtom)]).toEqual([null, true]);
  });

  it('outlives a late refusal of the token that it replaced', async () => {
    let refuse;
    const late = new Promise((_resolve, reject) => (refuse = reject));
    const replies = { [PATH]: (_params, { token }) => (token === 'approved' ? late : ['new']) };
    const { store } = (await renderInMall(<Words />, { viewer: 'approved', replies })).environment;
    await act(async () => store.set(sessionAtom, { token: 'next', auditStatus: 1 }));
    await act(async () => refuse(refused('20004')));
    expect(store.get(sessionAtom).token).toBe('next');
  });

  it('takes its replies out of the cache when it ends', async () => {
    const replies = { [PATH]: (_params, { token }) => [token ? 'secret' : 'public'] };
    const { store, cache } = (await renderInMall(<Words />, { viewer: 'approved', replies })).environment;
    await screen.findByText('secret');
    await act(async () => store.set(sessionAtom, null));
    await screen.findByText('public');
    expect(JSON.stringify([...cache.values()])).not.toContain('secret');
  });

  it('gives a visitor their data again, however soon it ends', async () => {
    const replies = { [PATH]: (_params, { token }) => [token ? 'secret' : 'public'] };
    const { store } = (await renderInMall(<Words />, { viewer: 'visitor', replies })).environment;
    await screen.findByText('public');
    await act(async () => store.set(sessionAtom, { token: 'brief', auditStatus: 1 }));
    await screen.findByText('secret');
    await act(async () => store.set(sessionAtom, null));
    expect(await screen.findByText('public')).toBeTruthy();
  });
});

it('drops a slow reply from the market that the buyer has left', async () => {
  let answer;
  const slow = new Promise((resolve) => (answer = resolve));
  const replies = { [PATH]: (_params, { marketId }) => (marketId === 'en' ? slow : ['here']) };
  const { store } = (await renderInMall(<Words />, { replies })).environment;
  await act(async () => store.set(marketAtom, { marketCode: 'zh' }));
  await act(async () => answer(['there']));
  await waitFor(() => expect(document.body.textContent).toBe('here'));
});

describe('money', () => {
  const Amount = () => useMoney()(1234567.5);
  it.each([
    ['els', [{ marketCode: 'en', currency: 'RUB', currencyDecimals: 2 }], '1 234 567,50 ₽'],
    ['en', [{ marketCode: 'en', currency: 'CLP', currencyDecimals: 0 }], '$1,234,568'],
    ['en', [{ marketCode: 'en', currencyUnit: 'R$' }], 'R$1,234,567.50'],
    ['zh', [], '￥1,234,567.50'],
  ])('in %s with the markets %j reads %s', async (language, markets, text) => {
    await renderInMall(<Amount />, { language, replies: { '/market/getMarkets': markets } });
    expect(await screen.findByText(text)).toBeTruthy();
  });
});

describe('the query', () => {
  async function read(search, reader) {
    const Value = () => JSON.stringify(reader(useQuery())) ?? 'undefined';
    return (await renderInMall(<Value />, { route: `/page?${search}` })).container.textContent;
  }
  const named = z.object({ name: z.string() });

  it('gives back JSON with %, # and Chinese as it was written', async () => {
    const json = JSON.stringify({ name: '50% #2 泵 %25' });
    expect(await read(`data=${encodeURIComponent(json)}`, (query) => query.json('data', named))).toBe(json);
  });

  it.each(['data={"name":"cut', 'data=%E4%B8', 'data=[]', ''])('has no JSON in %j', async (search) => {
    expect(await read(search, (query) => query.json('data', named))).toBe('undefined');
  });

  it.each(['0', '-1', '1.5', '1e3', '0x10', 'abc', '99999999999'])('has no id in %j', async (value) => {
    expect(await read(`id=${value}`, (query) => query.id('id'))).toBe('undefined');
  });
});
