import * as z from 'zod/mini';
import type { Call, OnProgress } from '../../contract/endpoint';
import { throwNetworkFailure } from './api-error';
import { parseJson } from './transport';

const progress = z.object({ done: z.number(), total: z.number() });

/** The last line is the envelope, and each line before it is a step. */
async function lastLine({ body }: Response, onProgress: OnProgress): Promise<string> {
  const reader = body?.getReader();
  const read = () => reader?.read().catch(throwNetworkFailure);
  // Not TextDecoderStream, which Firefox has only since version 105.
  const decoder = new TextDecoder();
  let line = '';
  for (let chunk = await read(); chunk?.value; chunk = await read()) {
    const [rest, ...later] = decoder.decode(chunk.value, { stream: true }).split('\n');
    line += rest;
    for (const next of later) {
      const step = progress.safeParse(parseJson(line)).data;
      if (step) onProgress(step);
      line = next;
    }
  }
  return line;
}

/** Marks a call as long-running, so that it reports progress and has no timeout. */
export const withProgress = <Long extends Call>(call: Long, onProgress: OnProgress): Long => ({
  ...call,
  readLong: (response: Response) => lastLine(response, onProgress),
});

/** A large file on a slow connection takes longer than an ordinary call may. */
export const withoutTimeout = <Slow extends Call>(call: Slow): Slow => withProgress(call, () => undefined);
