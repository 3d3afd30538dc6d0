import { useMemo } from 'react';
import { useText } from '../../../i18n';
import { UNKNOWN_TYPE, type Entries, type Entry } from '../draft/entries';
import { useLabels } from '../ui/labels';
import { ancestry } from './tree';

/** What the editor calls blocks, slots and places on the page. */
export function useNames() {
  const t = useText();
  const labels = useLabels();
  return useMemo(() => {
    const block = (type: string) => (type === UNKNOWN_TYPE ? t('editor.block.unknown') : labels.block(type));

    const slot = ({ type, slots }: Pick<Entry, 'type' | 'slots'>, index: number) =>
      labels.slot(type, slots[index]?.path.slice(1) ?? []);

    /** Such as "3. Columns › Column 2 › 1. Heading". */
    function place(page: Entries, id: string): string {
      const outward = ancestry(page, id);
      const steps = outward.flatMap(({ entry, index, parent }, at) => {
        const around = outward[at + 1]?.entry;
        return [
          `${index + 1}. ${block(entry.type)}`,
          ...(around && parent ? [slot(around, parent.slot)] : []),
        ];
      });
      return steps.toReversed().join(' › ');
    }
    return { block, slot, place };
  }, [t, labels]);
}
