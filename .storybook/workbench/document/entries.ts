// Puck flattens and rebuilds a component's props, which would not leave every raw block as it was. So it gets
// each block as one string of JSON.
import { registry } from '../../../blocks/registry';
import { objectIn, readDocument, textIn } from '../../../engine';

/** The component for whatever is in a canvas and not in the registry. No block's type has a space. */
export const UNKNOWN = 'unknown block';

export interface Entry {
  type: string;
  props: { id: string; json: string };
}

export const entriesOf = (json: string): Entry[] =>
  (readDocument(json).document ?? []).map((raw, index) => ({
    type: registry.find(textIn(objectIn(raw).type))?.type ?? UNKNOWN,
    props: { id: `block-${index}`, json: JSON.stringify(raw) },
  }));

export const jsonOf = (entries: readonly Entry[]): string =>
  `[${entries.map(({ props }) => props.json).join(',')}]`;
