import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../../blocks/kit/ui/button';
import { ChoiceGroup } from '../../../blocks/kit/forms/choice';
import { useText } from '../../../i18n';
import * as css from './form.css';
import type { InputProps } from './inputs';
import type { Slot } from './slot';

const MAX_OPEN_ROWS = 3;

interface CollapsibleProps {
  title: string;
  defaultOpen: boolean;
  hasProblem: boolean;
  children: () => ReactNode;
}

/** A row's fields are rendered only while it is open, so that a long list stays fast. */
function Collapsible({ title, defaultOpen, hasProblem, children }: CollapsibleProps) {
  const [opened, setOpened] = useState(defaultOpen);
  const open = opened || hasProblem;
  return (
    <details
      open={open}
      onToggle={({ target, currentTarget }) => target === currentTarget && setOpened(currentTarget.open)}
    >
      <summary className={css.summary}>{title}</summary>
      {open && <div className={css.rowFields}>{children()}</div>}
    </details>
  );
}

interface RowsInputProps<Item> extends InputProps<Item[]> {
  titleOf: (item: Item) => string;
  /** Pass true if rows cannot be removed. */
  fixed?: boolean;
  /** The add button appends this item. */
  blank?: NoInfer<Item>;
  /** A custom control for adding rows, such as a product picker. */
  adder?: ReactNode;
  /** Draws a row's fields, if it has any. */
  children?: (row: Slot<Item>) => ReactNode;
}

/** Edits a list inside a record, such as a product's variants. */
export function RowsInput<Item>({
  slot,
  titleOf,
  fixed,
  blank,
  adder,
  children,
  ...field
}: RowsInputProps<Item>) {
  const t = useText();
  const [initialLength] = useState(slot.value.length);
  const startsOpen = (index: number) =>
    slot.value.length <= MAX_OPEN_ROWS || (blank !== undefined && index >= initialLength);
  return (
    <ChoiceGroup {...field} error={slot.error ?? field.error}>
      <div className={css.rows}>
        {slot.items().map((row, index) => (
          <div key={index} role="group" aria-label={titleOf(row.value)} className={css.row}>
            {children ? (
              <Collapsible
                title={titleOf(row.value)}
                defaultOpen={startsOpen(index)}
                hasProblem={row.hasProblem}
              >
                {() => children(row)}
              </Collapsible>
            ) : (
              <p className={css.rowTitle}>{titleOf(row.value)}</p>
            )}
            {!fixed && (
              <IconButton
                icon={Trash2}
                size="sm"
                label={t('staff.rows.remove', { name: titleOf(row.value) })}
                className={css.rowRemove}
                onClick={() => slot.update((items) => items.toSpliced(index, 1))}
              />
            )}
          </div>
        ))}
        {blank && (
          <Button
            size="sm"
            variant="soft"
            icon={Plus}
            onClick={() => slot.update((items) => [...items, blank])}
          >
            {t('staff.rows.add')}
          </Button>
        )}
        {adder}
      </div>
    </ChoiceGroup>
  );
}
