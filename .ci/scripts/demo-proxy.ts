/** What a development server passes on to the mall that `with-demo.mjs` found or started. */
const target = process.env.VOLUTE_ORIGIN;

export const proxyToDemo = target ? { '/api/': target, '/pc/settings.json': target } : undefined;
