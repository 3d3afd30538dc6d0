// This call is apart from the list of features, because every first load needs the call and not the list.
import { endpoint } from '../endpoint';
import { CAPABILITIES_PATH } from '../first-call-paths';
import { list, object, text } from '../wire';

/** Names of the features that a server offers beyond the base protocol. Any failure means none. */
export const getCapabilities = endpoint(
  'GET',
  CAPABILITIES_PATH,
  'anyone',
  {},
  object({ features: list(text) }),
);
