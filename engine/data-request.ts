/** A description of a call and of how to read its reply. The host runs it. */
export interface DataRequest<Data = unknown> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  params: object;
  read: (reply: unknown) => Data;
}

/** The same call with its reply reshaped, so that one view can serve a platform and a store endpoint. */
export function select<Reply, Data>(
  { method, path, params, read }: DataRequest<Reply>,
  pick: (reply: Reply) => Data,
): DataRequest<Data> {
  return { method, path, params, read: (reply) => pick(read(reply)) };
}
