// Tests start hundreds of databases, processes and pages, each for a few seconds. So they skip the work that pays
// only in a long run, and hash passwords cheaply. A benchmark measures the product as it runs, and saves nothing.

const NONE = { nodeFlags: [], chromiumFlags: [], databaseSettings: [], passwordCost: undefined };

const TEST_SAVINGS = {
  /** Optimising PGlite's WebAssembly takes longer than a command of a test runs. */
  nodeFlags: ['--liftoff-only'],
  /** The same goes for a page's script, and the slower of V8's two optimisers. */
  chromiumFlags: ['--js-flags=--no-turbofan'],
  /** Setting up the usual 128 MB is a quarter of PGlite's start, and the demo is smaller than this. */
  databaseSettings: ['shared_buffers = 16MB'],
  /** The real cost is a third of a second for each hash. Tests of the built command still pay it. */
  passwordCost: { N: 2 ** 10, r: 8, p: 1 },
};

export const savings = process.env.BENCHMARK ? NONE : TEST_SAVINGS;
