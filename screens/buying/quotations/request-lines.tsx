import { Plus, Trash2 } from 'lucide-react';
import type { ComponentProps } from 'react';
import { TextField } from '../../../blocks/kit/forms/field';
import { QuantityInput } from '../../../blocks/kit/forms/quantity-input';
import { Button, IconButton } from '../../../blocks/kit/ui/button';
import { useToast } from '../../../blocks/kit/ui/toast';
import { useText } from '../../../i18n';
import { resizeAllocations, type Allocation } from '../../../services/contract/trade/allocations';
import { MAX_QUANTITY } from '../../../services/contract/trade/lines';
import { stack } from '../../shared/layout/layout.css';
import { Allocations } from '../../shared/lines/allocations';
import { LineItem } from '../lines/line-item';
import * as css from './quotations.css';

export interface AskedLine {
  /** Tells the form's lines apart. */
  key: number;
  /** A variant of the catalogue. Without one, the buyer describes the line. */
  part?: ComponentProps<typeof LineItem>['line'] | undefined;
  partNumber: string;
  description: string;
  number: number;
  allocations: Allocation[];
}

export const BLANK_LINE = { partNumber: '', description: '', number: 1, allocations: [] };

interface LineProps {
  line: AskedLine;
  place: number;
  onChange: (changes: Partial<AskedLine>) => void;
  onRemove: () => void;
}

function RequestLine({ line, place, onChange, onRemove }: LineProps) {
  const t = useText();
  const toast = useToast();
  const { part, number, allocations } = line;
  const name = part?.productName ?? t('quotes.line', { place });

  function resize(wanted: number) {
    const resized = resizeAllocations(allocations, number, wanted);
    if (resized) onChange({ number: wanted, allocations: resized });
    else toast.warning(t('quotes.request.allocated'));
  }
  return (
    <li className={css.requestLine}>
      <div role="group" aria-label={name} className={css.requestWhat}>
        {part ? (
          <LineItem line={{ ...part, number, allocations, leadTimeDays: 0 }} />
        ) : (
          <>
            <div className={css.describe}>
              <TextField
                label={t('enquiries.description')}
                value={line.description}
                onChange={({ target }) => onChange({ description: target.value })}
              />
              <TextField
                label={t('quick.partNumber')}
                value={line.partNumber}
                onChange={({ target }) => onChange({ partNumber: target.value })}
              />
            </div>
            <Allocations line={line} maxShown={3} />
          </>
        )}
      </div>
      <QuantityInput
        value={number}
        max={MAX_QUANTITY}
        label={t('cart.quantityOf', { name })}
        onChange={resize}
      />
      <IconButton icon={Trash2} label={t('cart.deleteLine', { name })} onClick={onRemove} />
    </li>
  );
}

export function RequestLines({
  lines,
  onChange,
}: {
  lines: AskedLine[];
  onChange: (lines: AskedLine[]) => void;
}) {
  const t = useText();
  const add = () => onChange([...lines, { ...BLANK_LINE, key: (lines.at(-1)?.key ?? 0) + 1 }]);
  return (
    <div className={stack}>
      {lines.length > 0 && (
        <ul className={stack}>
          {lines.map((line, index) => (
            <RequestLine
              key={line.key}
              line={line}
              place={index + 1}
              onChange={(changes) =>
                onChange(lines.map((each) => (each === line ? { ...line, ...changes } : each)))
              }
              onRemove={() => onChange(lines.filter((each) => each !== line))}
            />
          ))}
        </ul>
      )}
      <div>
        <Button size="sm" variant="soft" icon={Plus} onClick={add}>
          {t('quotes.request.addLine')}
        </Button>
      </div>
    </div>
  );
}
