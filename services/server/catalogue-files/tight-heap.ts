import { setFlagsFromString } from 'node:v8';

const GROWTH_PERCENT = 30;
const AS_V8_SEES_FIT = 0;

const growHeapBy = (percent: number) => setFlagsFromString(`--heap-growing-percent=${percent}`);

/**
 * V8 lets the heap grow to four times what is in use before it collects again. With a whole catalogue in
 * use, that is half a gigabyte of garbage.
 */
export async function withTightHeap<Result>(work: () => Promise<Result>): Promise<Result> {
  growHeapBy(GROWTH_PERCENT);
  try {
    return await work();
  } finally {
    growHeapBy(AS_V8_SEES_FIT);
  }
}
