// Tests start hundreds of malls and pages, each for a few seconds, so they make starting cheaper. A benchmark
// measures the product as it runs, and saves nothing.

const NONE = { databaseSettings: [], passwordCost: undefined, chromiumFlags: [] };

const TEST_SAVINGS = {
  /** Setting up the usual 128 MB is a quarter of PGlite's start. */
  databaseSettings: ['shared_buffers = 16MB'],
  /** The real cost is a third of a second for each hash. Tests of the built command still pay it. */
  passwordCost: { N: 2 ** 10, r: 8, p: 1 },
  /** A page closes before optimised code pays off, and fewer processes exchange fewer messages. */
  chromiumFlags: [
    '--js-flags=--no-maglev --no-turbofan',
    '--in-process-gpu',
    '--enable-features=NetworkServiceInProcess2',
  ],
};

export const savings = process.env.BENCHMARK ? NONE : TEST_SAVINGS;
