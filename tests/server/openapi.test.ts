import { compileErrors, validate } from '@readme/openapi-parser';
import Ajv from 'ajv/dist/2020';
import { routes } from '../../services/server/api/app';
import { startMall } from '../support/mall';

const mall = await startMall();
afterAll(() => mall.close());
const document = await (await mall.app.request('/api/openapi.json')).json();
const operationOf = ({ method, path }) => document.paths[path]?.[method.toLowerCase()];

test('an outside validator accepts the document, which has every call', async () => {
  const result = await validate(structuredClone(document), { resolve: { external: false } });
  expect(result.valid ? '' : compileErrors(result)).toBe('');
  expect(routes.filter(({ endpoint }) => !operationOf(endpoint))).toEqual([]);
});

test('a call has its description, scope, parameters and media type', () => {
  expect(document.paths['/staff/order/getById'].get).toMatchObject({
    operationId: 'staffOrderGetById',
    description: expect.stringContaining('One order with all its lines'),
    security: [{ apiKey: ['orders:read'] }, { session: [] }],
    parameters: [{ name: 'orderId', in: 'query', required: true, schema: { type: 'integer', minimum: 1 } }],
  });
  expect(document.paths['/menu/getMenus'].get.description).toContain('The links that staff added');
  expect(document.paths['/staff/terms/save'].post.security).toEqual([{ session: [] }]);
  const upload = document.paths['/staff/catalogue/check'].post.requestBody.content['multipart/form-data'];
  expect(upload.schema.required).toEqual(['file']);
});

test('real replies fit their schemas', async () => {
  const ajv = new Ajv({ strict: false, validateFormats: false, code: { optimize: false } });
  ajv.addSchema({ components: document.components }, 'openapi');
  const [staff, buyer] = [await mall.as('staff@example.com'), await mall.as('buyer@example.com')];
  const ids = { orderId: 1, productId: 1, shopId: 1, companyId: 1 };
  let checked = 0;
  for (const { endpoint } of routes.filter((route) => route.endpoint.method === 'GET')) {
    const reply = await (endpoint.access === 'staff' ? staff : buyer).attempt(endpoint, ids);
    const isNoRecord = endpoint.access !== 'staff' && JSON.stringify(reply.data) === '{}';
    if (reply.code !== '200' || isNoRecord) continue;
    const { schema } = operationOf(endpoint).responses[200].content['application/json'];
    ajv.validate(`openapi${schema.properties.data.$ref}`, reply.data);
    expect([endpoint.path, ajv.errors]).toEqual([endpoint.path, null]);
    checked++;
  }
  expect(checked).toBeGreaterThan(60);
});
