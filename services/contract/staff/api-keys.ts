// The keys with which other systems make staff calls. These calls need `Feature.integrations`.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { date, int, list, nothing, object, page, text } from '../wire';
import { SCOPES } from './permissions';

export const MAX_KEY_NAME_LENGTH = 60;

const apiKey = object({
  keyId: int,
  name: text,
  /** The key's last characters, to tell which one a system holds. */
  ending: text,
  scopes: list(text),
  createTime: date,
  lastUseTime: date,
  revokeTime: date,
});
export type ApiKeyRow = z.output<typeof apiKey>;

export const getApiKeys = staffEndpoint(
  'GET',
  '/staff/apiKey/getAll',
  'mall:manage',
  { search: param.optional(param.text(100)), ...param.paged },
  page(apiKey),
);

/** Only this reply holds the key. The server keeps its hash. */
export const addApiKey = staffEndpoint(
  'POST',
  '/staff/apiKey/add',
  'mall:manage',
  {
    name: param.requiredText(MAX_KEY_NAME_LENGTH),
    scopes: z.array(z.literal(SCOPES)).check(z.minLength(1), z.maxLength(SCOPES.length)),
  },
  object({ key: text }),
);

export const revokeApiKey = staffEndpoint(
  'POST',
  '/staff/apiKey/revoke',
  'mall:manage',
  { keyId: param.id },
  nothing,
);
