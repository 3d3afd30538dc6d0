import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { siteSettings } from '../../../contract/site/site-settings';
import { createApp } from '../../api/app';

const root = mkdtempSync(join(tmpdir(), 'volute-site-'));
afterAll(() => rmSync(root, { recursive: true }));

const folder = join(root, 'pc');
mkdirSync(join(folder, 'assets'), { recursive: true });
writeFileSync(
  join(folder, 'index.html'),
  '<head><script>boot()</script><script type="module" src="a.js"></script></head>',
);
writeFileSync(join(folder, 'assets/app-1234.js'), 'console.log(1);'.repeat(500));
writeFileSync(join(root, 'private.txt'), 'private');

const settings = siteSettings.parse({ name: '</script><!-- $& $`', mediaHosts: ['http://cdn.example.com/'] });
const app = createApp(Object({ clock: () => new Date(0) }), { folder, settings });

test('the root leads to the storefront', async () => {
  expect((await app.request('/')).headers.get('Location')).toBe('/pc/');
});

test('the page carries the settings ahead of its scripts, and no text can break out of them', async () => {
  const html = await (await app.request('/pc/')).text();
  const [, json = ''] =
    /^<head><script type="application\/json" id="site-settings">([^<]*)<\/script><script>/.exec(html) ?? [];
  expect(JSON.parse(json)).toEqual(settings);
});

test('the policy allows the page’s own inline script and no other', async () => {
  const { headers } = await app.request('/pc/');
  const hash = createHash('sha256').update('boot()').digest('base64');
  expect(headers.get('Content-Security-Policy')?.split('; ')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      `script-src 'self' 'sha256-${hash}'`,
      "img-src 'self' https: http://cdn.example.com data:",
      "object-src 'none'",
      "base-uri 'none'",
    ]),
  );
  expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
  expect(headers.get('Date')).toBe(new Date(0).toUTCString());
});

test('assets are compressed and cached for good, but a missing one is not', async () => {
  const { headers } = await app.request('/pc/assets/app-1234.js', { headers: { 'Accept-Encoding': 'gzip' } });
  expect(headers.get('Content-Encoding')).toBe('gzip');
  expect(headers.get('Cache-Control')).toContain('immutable');
  const missing = await app.request('/pc/assets/app-0000.js');
  expect([missing.status, missing.headers.get('Cache-Control')]).toEqual([404, null]);
});

test('the workbench says why it is not there, and is served once it is', async () => {
  const replyTo = async (path) => {
    const reply = await app.request(path);
    return `${reply.status} ${await reply.text()}`;
  };
  expect(await replyTo('/workbench/')).toMatch(/^503 The workbench is not built/);
  mkdirSync(join(root, 'workbench'));
  writeFileSync(join(root, 'workbench/not-ready.html'), 'Being built');
  expect(await replyTo('/workbench/iframe.html?id=a')).toBe('202 Being built');
  writeFileSync(join(root, 'workbench/index.html'), 'Storybook');
  expect(await replyTo('/workbench/')).toBe('200 Storybook');
});

test.each(['/pc/../private.txt', '/pc/..%2fprivate.txt', '/pc/%00', '/pc/%'])(
  '%s is not served',
  async (path) => {
    expect((await app.request(path)).status).toBe(404);
  },
);

test('a static file answers a range, uncompressed', async () => {
  const reply = await app.request('/pc/assets/app-1234.js', {
    headers: { Range: 'bytes=0-2999', 'Accept-Encoding': 'gzip' },
  });
  expect([reply.status, reply.headers.get('Content-Range')]).toEqual([206, 'bytes 0-2999/7500']);
  expect(await reply.text()).toBe('console.log(1);'.repeat(200));
});
