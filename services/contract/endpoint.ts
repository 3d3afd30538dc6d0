import * as z from 'zod/mini';
import type { Needed } from './staff/permissions';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** `anyone` still reads the token when there is one: it decides whether prices are shown. */
export type Access = 'anyone' | 'signedIn' | 'staff';

export interface Endpoint<Params = unknown, Reply = unknown, Who extends Access = Access> {
  method: Method;
  /** Below the API base, such as `/cart/getCart`. */
  path: string;
  access: Who;
  /** What a staff call needs. Without it, only administrators may make the call. */
  permission?: Needed;
  params: z.ZodMiniType<Params>;
  reply: z.ZodMiniType<Reply>;
}

export type ParamsOf<E extends Endpoint> = z.output<E['params']>;
export type ReplyOf<E extends Endpoint> = z.output<E['reply']>;

/* @__NO_SIDE_EFFECTS__ */
export function endpoint<Shape extends z.core.$ZodShape, Reply, Who extends Access>(
  method: Method,
  path: string,
  access: Who,
  params: Shape,
  reply: z.ZodMiniType<Reply>,
): Endpoint<z.output<z.ZodMiniObject<Shape>>, Reply, Who> {
  return { method, path, access, params: z.object(params), reply };
}

/* @__NO_SIDE_EFFECTS__ */
export function staffEndpoint<Shape extends z.core.$ZodShape, Reply>(
  method: Method,
  path: string,
  permission: Needed,
  params: Shape,
  reply: z.ZodMiniType<Reply>,
): Endpoint<z.output<z.ZodMiniObject<Shape>>, Reply, 'staff'> {
  return { ...endpoint(method, path, 'staff', params, reply), permission };
}

export type OnProgress = (progress: { done: number; total: number }) => void;

/** A caller that accepts this gets a line of JSON for each step of a long call, and the envelope as the last. */
export const WITH_PROGRESS = 'application/x-ndjson';

/** With `Feature.idempotentSubmit`, the same key (up to 100 characters) returns the same order. */
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

/** What to send. */
export interface Call {
  method: Method;
  path: string;
  params: object;
  /** Makes it a long call, which has no timeout. It reads the steps, and gives the envelope's text. */
  readLong?: (response: Response) => Promise<string>;
}

/** A description of a call and of how to read its reply. Making one sends nothing. */
export interface ApiRequest<Data> extends Call {
  reply: z.ZodMiniType<Data>;
  read: (data: unknown) => Data;
}

export function request<Params extends object, Reply>(
  { method, path, reply }: Endpoint<Params, Reply>,
  ...[params]: Record<string, never> extends Params ? [NoInfer<Params>?] : [NoInfer<Params>]
): ApiRequest<Reply> {
  return { method, path, params: params ?? {}, reply, read: (data) => reply.parse(data) };
}
