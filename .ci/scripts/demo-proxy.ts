const origin = process.env.VOLUTE_ORIGIN;

/** For a development server: passes the API and these paths on to the mall that `with-demo.mjs` found or started. */
export const proxyToDemo = (...paths: string[]): Record<string, string> =>
  origin ? Object.fromEntries(['/api/', ...paths].map((path) => [path, origin])) : {};
