import * as z from 'zod/mini';
import type { CanvasDocument } from '../../../engine';
import { placeSchema, type Place } from './place';

/** The canvas on the server that a draft was opened from, or last published as. */
const originSchema = z.object({ ...placeSchema.shape, canvasId: z.number(), version: z.number() });
export type Origin = z.output<typeof originSchema>;

export const draftSchema = z.object({
  name: z.string(),
  place: placeSchema,
  origin: z.optional(originSchema),
  /** The list of raw blocks. */
  json: z.string(),
  /** The name and the blocks as they were opened or published, to tell whether there is anything to lose. */
  settled: z.string(),
});
export type Draft = z.output<typeof draftSchema>;

const stateOf = ({ name, json }: Pick<Draft, 'name' | 'json'>) => `${name}\n${json}`;

export const hasChanges = (draft: Draft): boolean => draft.settled !== stateOf(draft);

export const settle = (draft: Omit<Draft, 'settled'>): Draft => ({ ...draft, settled: stateOf(draft) });

export const draftOf = (document: CanvasDocument, name: string, place: Place, origin?: Origin): Draft =>
  settle({ name, place: placeSchema.parse(place), origin, json: JSON.stringify(document) });

export const exportedText = ({ json }: Pick<Draft, 'json'>): string =>
  `${JSON.stringify(JSON.parse(json), undefined, 2)}\n`;
