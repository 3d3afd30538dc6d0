import { isList, LINK_KINDS, numberIn, objectIn, type JsonObject } from '../../engine/define';

/** Neither old type had a search box, nor tabs beyond its own labels. */
const OLD_PARTS = { searchShow: false, categoryTabs: false };

/** The later shape's `type`: 1 is a search box over the first-level categories, 2 is a row of picked ones. */
const PICKED_TABS = 2;

const itemsOf = (value: unknown) => (isList(value) ? value : []);

/** The menu held copies of its categories. Only the ids matter: names and children come from today's tree. */
function fromShopHeader({ category, ...rest }: JsonObject): JsonObject {
  return { ...OLD_PARTS, ...rest, categoryIds: itemsOf(category).map((node) => objectIn(node).id ?? node) };
}

function fromShopHead({ labelShow, bannerUrl, bannerLinkObj, ...rest }: JsonObject): JsonObject {
  return { ...OLD_PARTS, ...rest, tabShow: labelShow, bannerData: [{ bannerUrl, linkObj: bannerLinkObj }] };
}

function withPickedTabs({ type: _type, tabs, ...rest }: JsonObject): JsonObject {
  const { typeText, pickerValue } = LINK_KINDS.category;
  const labelList = itemsOf(tabs)
    .map(objectIn)
    .map(({ category, ...tab }) => ({
      linkObj: { typeText: typeText[0], selsectValue: pickerValue, data: category },
      ...tab,
    }));
  return { ...OLD_PARTS, ...rest, labelList };
}

function withNamedKeywords(content: JsonObject): JsonObject {
  const keywords = itemsOf(content.keyList);
  if (!keywords.some((keyword) => typeof keyword === 'string')) return content;
  return { ...content, keyList: keywords.map((name) => (typeof name === 'string' ? { name } : name)) };
}

export function upgradeHeader(content: JsonObject, type: string): JsonObject {
  if (type === 'shopHeader') return fromShopHeader(content);
  if (type === 'shopHead') return fromShopHead(content);
  return withNamedKeywords(numberIn(content.type) === PICKED_TABS ? withPickedTabs(content) : content);
}
