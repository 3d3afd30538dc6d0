import { getListing } from '../../../../contract/catalogue/listing';
import { findListing } from '../../../catalogue/listing/find-listing';
import { route } from '../../routing/route';

export const listingRoutes = [route(getListing, ({ params, viewer }) => findListing(params, viewer))];
