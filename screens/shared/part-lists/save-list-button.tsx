import { ListPlus } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { useText } from '../../../i18n';
import { useCapability } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { splitByAllocation } from '../../../services/contract/trade/allocations';
import type { Line } from '../../../services/contract/trade/lines';
import { MAX_DESCRIPTION_LENGTH, type Entry } from '../../../services/contract/trade/quick-order';
import { useRoleAllows } from '../company/use-membership';
import { LazyDialog } from '../loading/lazy-dialog';
import { lazyView } from '../loading/lazy-view';

const saveListDialog = lazyView(() => import('./save-list-dialog'));

/** A saved row keeps its part's name, so that it still says what it was once the part is gone. */
export const savedName = (name: string): string =>
  name.slice(0, MAX_DESCRIPTION_LENGTH).replace(/\p{Surrogate}$/u, '');

/** One row for each allocation of a line. */
export const rowsOfLines = (lines: readonly Line[]): Entry[] =>
  lines
    .flatMap((line) =>
      splitByAllocation(line).map(({ number, ...details }) => ({
        ...details,
        partNumber: line.SKU,
        quantity: String(number),
        description: savedName(line.productName),
        chosenSkuId: line.skuId,
      })),
    )
    .map((entry, index) => ({ ...entry, row: index + 1 }));

interface SaveListButtonProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'disabled'> {
  /** Called when the button is pressed. */
  rows: () => Entry[];
}

export function SaveListButton({ rows: rowsToSave, ...look }: SaveListButtonProps) {
  const t = useText();
  const [rows, setRows] = useState<Entry[]>();
  const mayEdit = useRoleAllows('order');
  if (!useCapability(Feature.partLists) || !mayEdit) return null;
  return (
    <>
      <Button icon={ListPlus} {...look} onClick={() => setRows(rowsToSave())}>
        {t('partLists.saveAs')}
      </Button>
      {rows && <LazyDialog view={saveListDialog} props={{ rows, onClose: () => setRows(undefined) }} />}
    </>
  );
}
