import { readFile } from 'node:fs/promises';
import * as z from 'zod/mini';
import { siteSettings, type SiteSettings } from '../../contract/site-settings';
import { SetupError } from '../setup-error';

/** Strict, so that a misspelt setting is named rather than ignored. */
const settingsFile = z.strictObject(z.omit(siteSettings, { demo: true }).shape);

/** The settings of a JSON file, laid over `base`. */
export async function readSettings(file: string, base: SiteSettings): Promise<SiteSettings> {
  const written = await readFile(file, 'utf8')
    .then((text): unknown => JSON.parse(text.replace(/^\uFEFF/, '')))
    .catch((cause: unknown) => {
      throw SetupError.because(`Cannot read the settings in ${file}`, cause);
    });
  const checked = settingsFile.safeParse(written, { error: z.locales.en().localeError });
  if (!checked.success) throw new SetupError(`Bad settings in ${file}:\n${z.prettifyError(checked.error)}`);

  const settings = siteSettings.parse(Object.assign({}, base, written));
  const badHost = settings.mediaHosts.find((host) => !/^https?:\/\/[\w.*:[\]-]+\/?$/.test(host));
  if (badHost !== undefined) {
    throw new SetupError(
      `Bad settings in ${file}: mediaHosts takes origins such as http://cdn.example.com, not “${badHost}”.`,
    );
  }
  return settings;
}
