import * as z from 'zod/mini';
import type { Call, OnProgress } from '../contract/endpoint';
import { parseJson } from './transport';

const progress = z.object({ done: z.number(), total: z.number() });

/** Each line before it is a step. */
async function lastLine({ body }: Response, onProgress: OnProgress): Promise<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let line = '';
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const [rest, ...later] = chunk.value.split('\n');
    line += rest;
    for (const next of later) {
      const step = progress.safeParse(parseJson(line)).data;
      if (step) onProgress(step);
      line = next;
    }
  }
  return line;
}

/** Makes a call a long one, which reports its steps and has no timeout. */
export const withProgress = <Long extends Call>(call: Long, onProgress: OnProgress): Long => ({
  ...call,
  readLong: (response: Response) => lastLine(response, onProgress),
});
