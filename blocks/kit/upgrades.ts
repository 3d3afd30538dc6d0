// Steps for a block's `upgrade`. Each returns its input when there is nothing to change.
import { isEmpty, isList, isObject, type JsonObject } from '../../engine/define';

/** Moves each value from an old key to today's, unless that one is already filled. */
export function renameKeys(raw: JsonObject, newNames: Readonly<Record<string, string>>): JsonObject {
  return Object.entries(newNames).reduce((current, [oldName, newName]) => {
    const { [oldName]: value, ...rest } = current;
    return isEmpty(value) || !isEmpty(current[newName]) ? current : { ...rest, [newName]: value };
  }, raw);
}

export function upgradeItems(
  content: JsonObject,
  listName: string,
  upgrade: (item: JsonObject) => JsonObject,
): JsonObject {
  const items = content[listName];
  if (!isList(items)) return content;
  const upgraded = items.map((item) => (isObject(item) ? upgrade(item) : item));
  return upgraded.every((item, index) => item === items[index])
    ? content
    : { ...content, [listName]: upgraded };
}

export const renameInItems = (content: JsonObject, listName: string, newNames: Record<string, string>) =>
  upgradeItems(content, listName, (item) => renameKeys(item, newNames));
