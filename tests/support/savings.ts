// Tests start hundreds of malls, each for a few seconds, so they make two things cheaper. A benchmark measures the
// product as it runs, and saves nothing.

const NONE = { databaseSettings: [], passwordCost: undefined };

const TEST_SAVINGS = {
  /** Setting up the usual 128 MB is a quarter of PGlite's start. */
  databaseSettings: ['shared_buffers = 16MB'],
  /** The real cost is a third of a second for each hash. Tests of the built command still pay it. */
  passwordCost: { N: 2 ** 10, r: 8, p: 1 },
};

export const savings = process.env.BENCHMARK ? NONE : TEST_SAVINGS;
