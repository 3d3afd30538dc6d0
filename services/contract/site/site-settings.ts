// The site's name, contacts and look. They come from one JSON file that is read at run time: the bundled
// server writes it into the page, and a static deployment serves it as `settings.json` beside the page.
import * as z from 'zod/mini';
import { byLanguage } from '../by-market-or-language';

export { SETTINGS_ELEMENT_ID } from './settings-element';

const translatable = z.union([z.string(), byLanguage(z.string())]);
const optionalText = z._default(translatable, '');
const plainText = (fallback = '') => z._default(z.string(), fallback);

export const siteSettings = z.object({
  name: z._default(translatable, 'Volute'),
  tagline: optionalText,
  logo: plainText(),
  phone: plainText(),
  email: plainText(),
  address: optionalText,
  /** The QR code's picture, and its caption. */
  qrCode: plainText(),
  qrCaption: optionalText,
  tips: z._default(z.array(translatable), []),
  promo: optionalText,
  /** The service agreement that registration asks buyers to read; HTML. */
  agreement: optionalText,
  /** Theme tokens by name, such as `{ "color-accent": "#0b5cad" }`. */
  theme: z._default(z.catchall(z.object({}), z.string()), {}),
  apiBase: plainText('/api'),
  /** Where `canvas/…` and `renovation/…` calls go, when not to `apiBase`. */
  canvasApiBase: plainText(),
  /** Origins that may serve pictures and video over plain http. Any https origin may. */
  mediaHosts: z._default(z.array(z.string()), []),
  /** The wallets that checkout offers when the server takes payment by QR code. The first is preselected. */
  paymentModes: z._default(z.array(z.literal(['weChat', 'alipay'])), ['weChat']),
  /** Whether the bundled server renders pages for visitors and search engines, and the origin that they name. */
  publicPages: z._default(z.boolean(), false),
  publicUrl: plainText(),
  /** Set only by `volute serve --demo`. */
  demo: z.optional(
    z.object({
      password: z.string(),
      accounts: z.array(
        z.object({
          email: z.string(),
          role: z.literal(['approved', 'pending', 'rejected', 'staff', 'requester', 'approver', 'accounts']),
          market: z.string(),
        }),
      ),
    }),
  ),
});

export type SiteSettings = z.output<typeof siteSettings>;
