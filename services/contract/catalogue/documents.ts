import { endpoint } from '../endpoint';
import * as param from '../params';
import { list, object, text } from '../wire';

/** Datasheets, manuals and CAD files. Needs `Feature.productDocuments`. */
export const getDocuments = endpoint(
  'GET',
  '/product/getDocuments',
  'anyone',
  { productId: param.id },
  /** `fileName` is the name to save a file under, if the mall has one for it. */
  list(object({ title: text, url: text, fileName: text })),
);
