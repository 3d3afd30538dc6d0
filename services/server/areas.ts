import { Feature } from '../contract/capabilities';
import { removeLapsedSecrets } from './accounts/clean-up';
import { accountRoutes } from './accounts/routes';
import type { Area } from './area';
import { campaignBlockRoutes } from './campaigns/block-routes';
import { zoneRoutes } from './campaigns/zone-routes';
import { canvasRoutes } from './canvases/routes';
import { categoryRoutes } from './categories/routes';
import { contentRoutes } from './content/routes';
import { couponRoutes } from './coupons/routes';
import { forgetOldHistory } from './favourites/history';
import { favouriteRoutes } from './favourites/routes';
import { marketRoutes } from './markets/routes';
import { noticeRoutes } from './notices/routes';
import { productRoutes } from './products/routes';
import { searchRoutes } from './search/routes';
import { shopRoutes } from './shops/routes';

export const areas: Area[] = [
  // The catalogue, and who reads it.
  {
    routes: accountRoutes,
    capabilities: [Feature.logout, Feature.passwordReset],
    jobs: [removeLapsedSecrets],
  },
  { routes: [...marketRoutes, ...categoryRoutes, ...productRoutes, ...shopRoutes] },
  { routes: searchRoutes, capabilities: [Feature.searchSuggestions] },
  { routes: [...campaignBlockRoutes, ...zoneRoutes, ...couponRoutes] },
  { routes: [...canvasRoutes, ...contentRoutes, ...noticeRoutes] },
  { routes: favouriteRoutes, jobs: [forgetOldHistory] },

  // Buying.
];
