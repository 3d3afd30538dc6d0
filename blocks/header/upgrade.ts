import { isList, objectIn, type JsonObject } from '../../engine/define';
import { renameInItems, renameKeys } from '../kit/upgrades';

/** Neither old type had a search box, nor tabs beyond its own labels. */
const OLD_PARTS = { searchShow: false, categoryTabs: false };

/** The menu held copies of its categories. Only the ids matter: names and children come from today's tree. */
function fromShopHeader({ category, ...rest }: JsonObject): JsonObject {
  const categoryIds = isList(category) ? category.map((node) => objectIn(node).id ?? node) : [];
  return { ...OLD_PARTS, ...rest, categoryIds };
}

function fromShopHead({ labelShow, bannerUrl, bannerLinkObj, ...rest }: JsonObject): JsonObject {
  return { ...OLD_PARTS, ...rest, tabShow: labelShow, bannerData: [{ bannerUrl, linkObj: bannerLinkObj }] };
}

/** Later editors write `type` and `tabs`, and may write a keyword or a tab as a bare string. */
function fromLaterShape(content: JsonObject): JsonObject {
  const isLogoType = /^[12]$/.test(String(Number(content.type)));
  const renamed = renameKeys(content, { tabs: 'labelList', ...(isLogoType && { type: 'logoType' }) });

  return ['keyList', 'labelList'].reduce((current, key) => {
    const items = current[key];
    const named =
      isList(items) && items.some((item) => typeof item === 'string')
        ? { ...current, [key]: items.map((item) => (typeof item === 'string' ? { name: item } : item)) }
        : current;
    return renameInItems(named, key, { title: 'name', link: 'linkObj' });
  }, renamed);
}

export function upgradeHeader(content: JsonObject, type: string): JsonObject {
  if (type === 'shopHeader') return fromShopHeader(content);
  return type === 'shopHead' ? fromShopHead(content) : fromLaterShape(content);
}
