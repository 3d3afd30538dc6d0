import type * as z from 'zod/mini';
import { Code } from '../../../contract/codes';
import { Refusal } from '../errors/refusal';

/** PostgreSQL can store neither NUL nor half of a surrogate pair. */
const UNSTORABLE = /\0|\p{Surrogate}/u;

function refuseUnstorable(name: string, value: unknown): unknown {
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    throw new Refusal(Code.parameterInvalid, 'error.parameterInvalid', { name });
  }
  return value;
}

export const storableFields = (fields: Iterable<[string, unknown]>): object =>
  Object.fromEntries([...fields].map(([name, value]) => [name, refuseUnstorable(name, value)]));

function parseJson(text: string): object {
  try {
    const body: unknown = JSON.parse(text, refuseUnstorable);
    if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body;
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal(Code.parameterInvalid, 'error.bodyNotJson');
}

async function readForm(request: Request): Promise<object> {
  const form = await request.formData().catch(() => {
    throw new Refusal(Code.parameterInvalid, 'error.parameterInvalid', { name: 'multipart/form-data' });
  });
  return storableFields(form);
}

async function readBody(request: Request): Promise<object> {
  if (request.method === 'GET') return {};
  if (request.headers.get('Content-Type')?.startsWith('multipart/')) return readForm(request);
  const text = await request.text();
  return text.trim() ? parseJson(text) : {};
}

/** The query string, overlaid with the body: JSON, or multipart form data. */
export const readParams = async (request: Request): Promise<object> => ({
  ...storableFields(new URL(request.url).searchParams),
  ...(await readBody(request)),
});

function refusalFor(issue: z.core.$ZodIssue): Refusal {
  const name = issue.path.join('.');
  const invalid = (key: string, limit = 0) => new Refusal(Code.parameterInvalid, key, { name, limit });
  if (issue.input === undefined || issue.input === null || issue.input === '') {
    return new Refusal(Code.parameterMissing, 'error.parameterMissing', { name });
  }
  if (issue.code === 'too_big') {
    if (issue.origin === 'string') return invalid('error.parameterTooLong', Number(issue.maximum));
    if (issue.origin === 'array') return invalid('error.parameterTooMany', Number(issue.maximum));
    return invalid('error.parameterTooBig', Number(issue.maximum));
  }
  if (issue.code === 'too_small' && issue.origin === 'number') {
    return invalid('error.parameterTooSmall', Number(issue.minimum));
  }
  return invalid('error.parameterInvalid');
}

export function parseParams<Params>(schema: z.ZodMiniType<Params>, sent: object): Params {
  const result = schema.safeParse(sent, { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw issue ? refusalFor(issue) : result.error;
}
