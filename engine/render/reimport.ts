// Browsers remember that a module or a stylesheet failed, and do not fetch it again for the same address.

let attempts = 0;

/** Loading errors name the address in their message. */
function failedAddress(error: unknown): URL | undefined {
  const [address] = (error instanceof Error && /(?:https?:\/)?\/\S+\.(?:js|css)\b/.exec(error.message)) || [];
  const url = address ? new URL(address, import.meta.url) : undefined;
  if (url?.origin !== new URL(import.meta.url).origin) return undefined;
  url.search = `attempt=${++attempts}`;
  return url;
}

function addStylesheet(url: URL): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: url.href });
  return new Promise((resolve, reject) => {
    link.addEventListener('load', resolve);
    link.addEventListener('error', () => reject(new Error(`Could not load ${url.href}`)));
    document.head.append(link);
  });
}

/** Tries a lazy import again after it failed with `lastError`, fetching what failed under a new address. */
export async function reimport<Module>(
  load: () => Promise<Module>,
  lastError: unknown,
  isModule: (loaded: unknown) => loaded is Module,
): Promise<Module> {
  const lastAddress = failedAddress(lastError);
  if (lastAddress?.pathname.endsWith('.css')) await addStylesheet(lastAddress);
  try {
    return await load();
  } catch (error) {
    const address = failedAddress(error);
    const loaded: unknown = address && (await import(/* @vite-ignore */ address.href));
    if (isModule(loaded)) return loaded;
    throw error;
  }
}
