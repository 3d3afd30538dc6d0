// The example in docs/api.md, run as written, with a client generated from a running mall's OpenAPI file.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getProductRecords } from '../../services/contract/staff/catalogue';
import { getStaffOrder, getStaffOrders } from '../../services/contract/staff/trade';
import { OrderState } from '../../services/contract/trade/orders';
import { scratchFolder } from '../support/scratch-folder';
import { ROOT } from '../support/seed-hash';
import { runVolute, startServer } from '../support/server-process';
import { copyDemoTo } from '../support/test-database';
import { projectIn } from './project';

const { folder } = scratchFolder();
const erp = projectIn(folder);
const page = readFileSync(join(ROOT, 'docs/api.md'), 'utf8');
const commands = [...page.matchAll(/^(?:npm|npx|node) (?!volute).+/gm)].map(([line]) => line);

test('the example keeps stock in step and ships an order, and a second run changes nothing', async () => {
  await copyDemoTo(folder);
  const volute = (words) => runVolute([...words.split(' '), '--demo'], { cwd: folder });
  const key = (await volute(/^npx volute (keys add .+)/m.exec(page)[1])).stdout.trim();
  const reader = (await volute('keys add Reader --scope orders:read,catalogue:read')).stdout.trim();
  const mall = await startServer(['--demo'], { cwd: folder });
  onTestFinished(() => mall.stop());
  const desk = mall.caller({ token: `Bearer ${reader}` });

  const toShip = (await desk.call(getStaffOrders, { state: OrderState.pendingShipment })).list;
  const { orderId, orderFormid } = toShip.find(
    ({ exWorks, claimStates }) => !exWorks && claimStates.length === 0,
  );
  const variantOf = async () => (await desk.call(getProductRecords)).list[0].variants[0];
  const { partNumber } = await variantOf();
  erp.write('package.json', '{ "type": "module" }');
  erp.write(
    'warehouse.json',
    JSON.stringify({ onHand: { [partNumber]: 500, 'NO-SUCH': 1 }, tracking: { [orderFormid]: 'TRACK-1' } }),
  );
  expect(erp.copyFromTutorial(/sync\.ts/, 'api.md')).toBe(1);

  const run = (line) =>
    erp.run(
      'sh',
      '-c',
      `VOLUTE_URL=${mall.origin} VOLUTE_KEY=${key} ${line.replace('http://127.0.0.1:3000', mall.origin)}`,
    );
  let printed;
  for (const line of commands) printed = await run(line);
  expect(printed).toContain('NO-SUCH: No variant has this part number');
  expect(printed).toContain(`Shipped ${orderFormid}`);
  const shipped = await desk.call(getStaffOrder, { orderId });
  expect(shipped).toMatchObject({ state: OrderState.pendingReceipt, deliverFormid: 'TRACK-1' });
  const { stock } = await variantOf();
  expect(stock).toBeGreaterThan(450);

  expect(await run(commands.at(-1))).not.toContain('Shipped');
  expect((await variantOf()).stock).toBe(stock);
});
