// Pieces of the data blocks' `upgrade`.
import { idIn, isEmpty, isList, objectIn, type JsonObject } from '../../engine/define';

/** The ids in a cached list of records. Nothing else of a snapshot is ever read. */
export const snapshotIds = (records: unknown, ...keys: string[]): number[] =>
  (isList(records) ? records : []).flatMap(
    (record) => keys.map((key) => idIn(objectIn(record)[key])).find(Boolean) ?? [],
  );

/** Moves a setting from the names that it has had. The old ones go, or clearing the new one would revive them. */
export function renamed(content: JsonObject, name: string, ...oldNames: string[]): JsonObject {
  const filled = oldNames.filter((oldName) => !isEmpty(content[oldName]));
  if (filled.length === 0) return content;
  const kept = Object.entries(content).filter(([key]) => !filled.includes(key));
  const value = [name, ...filled].map((key) => content[key]).find((written) => !isEmpty(written));
  return { ...Object.fromEntries(kept), [name]: value };
}
