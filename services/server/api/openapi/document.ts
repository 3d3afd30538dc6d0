// Builds /api/openapi.json from the contract, so it cannot differ from what the server checks.
import type { Endpoint } from '../../../contract/endpoint';
import { EVENT_DATA } from '../../../contract/staff/events';
import { alternativesOf, SCOPES } from '../../../contract/staff/permissions';
import { DESCRIPTIONS } from './descriptions';
import { jsonSchemaOf, placedAt, type JsonSchema } from './json-schema';

const INTRODUCTION = `Every reply is an envelope whose \`code\` is "200" on success, with the result in \`data\`.
A refusal has another code and a \`message\` in the language of \`Accept-Language\`. Its HTTP status tells the kind
if the call was made with an API key, and is 200 otherwise. Amounts are decimals in the record's currency. Times
are \`yyyy-MM-dd HH:mm:ss\` in GMT+8, and an empty text or an id of 0 means none. Where a storefront call reads one
record that does not exist, \`data\` may be \`{}\`.`;

const text: JsonSchema = { type: 'string' };

const objectOf = (properties: Record<string, JsonSchema>): JsonSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
});

const asJson = (schema: JsonSchema) => ({ content: { 'application/json': { schema } } });

/** `/staff/order/ship` gives `staffOrderShip`. Paths never change, so neither do a generated client's names. */
const operationIdOf = (path: string) =>
  path.slice(1).replaceAll(/\W+(\w)/g, (_, first: string) => first.toUpperCase());

const dataNameOf = ({ path }: Endpoint) => `${operationIdOf(path)}Data`;
const pointerToData = (endpoint: Endpoint) => `#/components/schemas/${dataNameOf(endpoint)}`;

function securityOf({ access, permission }: Endpoint): Record<string, string[]>[] {
  if (access === 'anyone') return [{}, { session: [] }];
  const needed = access === 'staff' ? alternativesOf(permission) : [];
  return [
    ...SCOPES.filter((scope) => needed.includes(scope)).map((scope) => ({ apiKey: [scope] })),
    { session: [] },
  ];
}

function inputOf({ method, params }: Endpoint) {
  const schema = jsonSchemaOf(params);
  const fields = Object.entries(schema.properties ?? {});
  if (fields.length === 0) return {};
  if (method === 'GET') {
    const parameters = fields.map(([name, field]) => ({
      name,
      in: 'query',
      required: Boolean(schema.required?.includes(name)),
      // A list is sent as `ids=1,2`.
      explode: false,
      schema: field,
    }));
    return { parameters };
  }
  const hasFile = JSON.stringify(schema).includes('"format":"binary"');
  return {
    requestBody: {
      required: true,
      content: { [hasFile ? 'multipart/form-data' : 'application/json']: { schema } },
    },
  };
}

const operationOf = (endpoint: Endpoint) => ({
  operationId: operationIdOf(endpoint.path),
  tags: [endpoint.path.slice(1).split('/').slice(0, -1).join('/') || 'mall'],
  description: DESCRIPTIONS.get(endpoint.path),
  security: securityOf(endpoint),
  ...inputOf(endpoint),
  responses: {
    200: {
      description: 'The result.',
      ...asJson(objectOf({ code: text, message: text, data: { $ref: pointerToData(endpoint) } })),
    },
    default: { $ref: '#/components/responses/Refusal' },
  },
});

const webhookOf = (type: string, data: JsonSchema) => ({
  post: {
    operationId: operationIdOf(`/on/${type}`),
    parameters: ['webhook-id', 'webhook-timestamp', 'webhook-signature'].map((name) => ({
      name,
      in: 'header',
      required: true,
      schema: text,
    })),
    requestBody: {
      required: true,
      ...asJson(
        objectOf({ type: { ...text, const: type }, timestamp: { ...text, format: 'date-time' }, data }),
      ),
    },
    responses: { '2XX': { description: 'The event was received. After any other status it is sent again.' } },
  },
});

export function openApiDocument(endpoints: Endpoint[]): object {
  const paths: Record<string, object> = {};
  for (const endpoint of endpoints) {
    paths[endpoint.path] = {
      ...paths[endpoint.path],
      [endpoint.method.toLowerCase()]: operationOf(endpoint),
    };
  }
  return {
    openapi: '3.1.0',
    // Releases only add to the API, so it keeps its version.
    info: { title: 'Volute', version: '1', description: INTRODUCTION },
    servers: [{ url: '/api' }],
    paths,
    webhooks: Object.fromEntries(
      Object.entries(EVENT_DATA).map(([type, data]) => [type, webhookOf(type, jsonSchemaOf(data))]),
    ),
    components: {
      schemas: Object.fromEntries(
        endpoints.map((endpoint) => [
          dataNameOf(endpoint),
          placedAt(pointerToData(endpoint), jsonSchemaOf(endpoint.reply)),
        ]),
      ),
      securitySchemes: {
        apiKey: {
          type: 'http',
          scheme: 'bearer',
          description: 'From the staff desk, or from `volute keys add`.',
        },
        session: {
          type: 'apiKey',
          in: 'header',
          name: 'Authorization',
          description: 'The token that `/app/login` gives.',
        },
      },
      responses: {
        Refusal: {
          description: 'The call was refused, and changed nothing.',
          ...asJson(objectOf({ code: text, message: text, errorData: {} })),
        },
      },
    },
  };
}
