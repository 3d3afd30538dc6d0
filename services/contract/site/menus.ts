import { endpoint } from '../endpoint';
import { MENUS_PATH } from '../first-call-paths';
import { list, object, text } from '../wire';

const links = list(object({ label: text, href: text }));

/** The links that staff added to the header and the footer. An `href` is a route or an outside address. Needs `Feature.menus`. */
export const getMenus = endpoint('GET', MENUS_PATH, 'anyone', {}, object({ header: links, footer: links }));
