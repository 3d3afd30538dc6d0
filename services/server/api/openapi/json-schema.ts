import * as z from 'zod/mini';
import { isWhole } from '../../../contract/params';
import { int, optionalInt } from '../../../contract/wire';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The contract says "whole number" in ways of its own, which keep `z.int` out of the buyer's first load. */
const isInteger = (schema: z.core.$ZodType): boolean =>
  schema === int ||
  schema === optionalInt ||
  Boolean(schema._zod.def.checks?.some((check) => check._zod.check === isWhole));

/**
 * Describes a schema's output. Its input is looser, such as a number sent as a string, but a new client has no
 * need of that.
 */
export function jsonSchemaOf(schema: z.core.$ZodType): JsonSchema {
  const { $schema: _draft, ...described } = z.toJSONSchema(schema, {
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      if (isInteger(zodSchema)) jsonSchema.type = 'integer';
      // A later release may add fields.
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      delete jsonSchema.isPrice;
    },
  });
  return described;
}

/**
 * Zod keeps a shape that contains itself, such as a category, under the schema's own `$defs`. A reference is read
 * from the root of the document, so it must say where in the document that schema lies.
 */
export const placedAt = (pointer: string, schema: JsonSchema): unknown =>
  JSON.parse(JSON.stringify(schema).replaceAll('"$ref":"#', `"$ref":"${pointer}`));
