// A call's shapes as flat lists of fields, so that they can be recorded at a release and compared later.
import * as z from 'zod/mini';
import type { Endpoint } from '../../services/contract/endpoint';

interface Field {
  /** Such as `shops[].skus[].skuId:number`, or `decision=approve` for one of a choice of values. */
  text: string;
  isRequired: boolean;
}

function fieldsOf(schema, path = '', isRequired = false): Field[] {
  const values = schema.enum ?? ('const' in schema ? [schema.const] : []);
  const own = values.length > 0 ? values.map((value) => `=${value}`) : [`:${schema.type ?? 'any'}`];
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return alternatives.flatMap((one) => fieldsOf(one, path, isRequired));
  return [
    ...(path ? own.map((kind) => ({ text: path + kind, isRequired })) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) =>
      fieldsOf(field, path ? `${path}.${name}` : name, schema.required?.includes(name)),
    ),
    ...(schema.items ? fieldsOf(schema.items, `${path}[]`) : []),
  ];
}

const fieldsIn = (schema) => fieldsOf(z.toJSONSchema(schema, { unrepresentable: 'any' }));
const joined = (texts: string[]) => [...new Set(texts)].join(' ');

export const pathOf = (field: string) => field.replace(/[:=].*/, '');

export function describeCall({ access, params, reply }: Endpoint) {
  const taken = fieldsIn(params);
  return {
    access,
    params: joined(taken.map(({ text }) => text)),
    required: joined(taken.filter(({ isRequired }) => isRequired).map(({ text }) => pathOf(text))),
    reply: joined(fieldsIn(reply).map(({ text }) => text)),
  };
}
