// The names of blocks, fields and options. They are found by key, so a block brings its own in
// `editor-messages.json` and needs no code for them.
import { useMemo } from 'react';
import { useIntl } from 'react-intl';
import type { Path } from '../../../engine';

type Option = string | number;

/** A block's own text for the field comes before the one that all fields of that name share. */
function fieldKeys(kind: string, type: string, path: Path): string[] {
  const names = path.filter((step) => typeof step === 'string');
  return [`label.${kind}.${type}.${names.join('.')}`, `label.${kind}.${names.at(-1)}`];
}

/** The keys to try, in order. A field's path starts at the block's content; list indices in it are ignored. */
export const labelKeys = {
  block: (type: string) => [`label.block.${type}`],
  about: (type: string) => [`label.about.${type}`],
  field: (type: string, path: Path) => fieldKeys('field', type, path),
  hint: (type: string, path: Path) => fieldKeys('hint', type, path),
  option: (type: string, path: Path, value: Option) =>
    [...fieldKeys('option', type, path), `label.option`].map((key) => `${key}.${value}`),
};

/** `imageTextNav` as "Image text nav": what a block or a field without a label is called. */
const humanise = (name: Option = ''): string =>
  String(name)
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (letter) => letter.toUpperCase());

/** `textOf` gives a message of the `editor` bundle, or undefined if there is none with that key. */
export function createLabels(textOf: (key: string) => string | undefined) {
  const first = (keys: string[]) => keys.map(textOf).find(Boolean);
  const field = (type: string, path: Path) => first(labelKeys.field(type, path)) ?? humanise(path.at(-1));
  return {
    block: (type: string) => first(labelKeys.block(type)) ?? humanise(type),
    about: (type: string) => first(labelKeys.about(type)),
    field,
    /** A list of blocks, such as "Column 2". */
    slot(type: string, path: Path): string {
      const numbers = path.flatMap((step) => (typeof step === 'number' ? [step + 1] : []));
      return `${field(type, path)} ${numbers.join('.')}`.trim();
    },
    hint: (type: string, path: Path) => first(labelKeys.hint(type, path)),
    option: (type: string, path: Path, value: Option) =>
      first(labelKeys.option(type, path, value)) ?? String(value),
  };
}

export type Labels = ReturnType<typeof createLabels>;

export function useLabels(): Labels {
  const intl = useIntl();
  return useMemo(
    () => createLabels((id) => (Object.hasOwn(intl.messages, id) ? intl.formatMessage({ id }) : undefined)),
    [intl],
  );
}
