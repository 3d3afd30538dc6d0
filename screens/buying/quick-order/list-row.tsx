import { Tag, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Button, IconButton } from '../../../blocks/kit/ui/button';
import { SelectField, TextField } from '../../../blocks/kit/forms/field';
import { LeadTime } from '../../../blocks/kit/commerce/lead-time';
import { Picture } from '../../../blocks/kit/media/picture';
import { Price, useSeesPrices } from '../../../blocks/kit/commerce/price';
import { Skeleton } from '../../../blocks/kit/ui/skeleton';
import { muted } from '../../../blocks/kit/theme/text.css';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { hasDetails } from '../../../services/contract/trade/allocations';
import { MAX_CELL_LENGTH, type Entry, type Verdict } from '../../../services/contract/trade/quick-order';
import { useDetailsText } from '../../shared/lines/allocations';
import { LazyDialog } from '../../shared/loading/lazy-dialog';
import { lazyView } from '../../shared/loading/lazy-view';
import * as css from './quick-order.css';
import { STATUSES } from './statuses';
import type { ListRow } from './use-verdicts';

const rowDetailsDialog = lazyView(() => import('./row-details-dialog'));

interface EditProps {
  entry: Entry;
  readOnly: boolean;
  onCorrect: (entry: Entry) => void;
}

const LABELS = { partNumber: 'quick.partNumber', quantity: 'quick.quantity' };

/** An edit is committed on Enter or on blur. */
function Cell({ name, entry, readOnly, onCorrect }: EditProps & { name: keyof typeof LABELS }) {
  const t = useText();
  const [typed, setTyped] = useState<string>();
  function commit() {
    if (typed !== undefined) onCorrect({ ...entry, [name]: typed.trim() });
    setTyped(undefined);
  }
  return (
    <TextField
      hideLabel
      label={t('quick.ofRow', { field: t(LABELS[name]), row: entry.row })}
      className={css.area[name]}
      inputMode={name === 'quantity' ? 'numeric' : 'text'}
      autoComplete="off"
      spellCheck={false}
      readOnly={readOnly}
      maxLength={MAX_CELL_LENGTH}
      value={typed ?? entry[name]}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && commit()}
    />
  );
}

function Choices({ choices, entry, readOnly, onCorrect }: EditProps & Pick<Verdict, 'choices'>) {
  const t = useText();
  return (
    <SelectField
      hideLabel
      label={t('quick.ofRow', { field: t('quick.choose'), row: entry.row })}
      disabled={readOnly}
      value={entry.chosenSkuId ?? 0}
      onChange={({ target }) => onCorrect({ ...entry, chosenSkuId: Number(target.value) })}
    >
      <option value={0}>{t('quick.choose')}</option>
      {choices.map(({ skuId, SKU, productName, values, shopName }) => (
        <option key={skuId} value={skuId}>
          {[SKU, productName, ...values, shopName].join(' · ')}
        </option>
      ))}
    </SelectField>
  );
}

/** Offers a single near match as one button. */
function NearMatch({
  choice,
  entry,
  readOnly,
  onCorrect,
}: EditProps & { choice: Verdict['choices'][number] }) {
  const t = useText();
  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        disabled={readOnly}
        onClick={() => onCorrect({ ...entry, chosenSkuId: choice.skuId })}
      >
        {t('quick.confirmNear', { partNumber: choice.SKU })}
      </Button>
      <p className={muted}>{[choice.productName, ...choice.values].join(' · ')}</p>
    </>
  );
}

function Part({ verdict }: { verdict: Verdict }) {
  return (
    <div className={css.part}>
      <Picture src={verdict.image} alt="" fit="contain" className={css.picture} />
      <div>
        <Anchor href={paths.product(verdict)} className={css.name}>
          {verdict.productName}
        </Anchor>
        <p className={muted}>{verdict.values.join(' · ')}</p>
      </div>
    </div>
  );
}

function VerdictCells({ verdict, ...edit }: EditProps & { verdict: Verdict }) {
  const t = useText();
  const seesPrices = useSeesPrices();
  const detailsText = useDetailsText();
  const details = { ...verdict, needBy: verdict.day };
  const [label, tone] = STATUSES[verdict.status];
  const isFound = verdict.skuId > 0;
  const [choice, secondChoice] = verdict.choices;
  return (
    <>
      <div className={css.area.part}>
        {secondChoice && <Choices choices={verdict.choices} {...edit} />}
        {!secondChoice && isFound && <Part verdict={verdict} />}
        {!secondChoice && !isFound && choice && <NearMatch choice={choice} {...edit} />}
        {verdict.description && verdict.description !== verdict.productName && (
          <p className={css.description}>{t('quick.inYourList', { description: verdict.description })}</p>
        )}
        {hasDetails(details) && <p className={css.details}>{detailsText(details)}</p>}
      </div>
      <div className={css.area.status}>
        <Badge tone={tone}>{t(label)}</Badge>{' '}
        {verdict.roundedTo > 0 && <Badge tone="warning">{t('quick.rounded')}</Badge>}{' '}
        <LeadTime days={verdict.leadTimeDays} />
        <p className={muted}>{verdict.message}</p>
      </div>
      <div className={css.area.price}>
        {isFound && seesPrices && <Price amount={verdict.price} size="sm" />}
        {isFound && verdict.unit && <span className={muted}> / {verdict.unit}</span>}
      </div>
    </>
  );
}

type RowProps = ListRow & EditProps & { onRemove: () => void };

function RowTools({ entry, verdict, onCorrect, onRemove }: RowProps) {
  const t = useText();
  const [editing, setEditing] = useState(false);
  const { row } = entry;
  return (
    <div className={css.area.tools}>
      <IconButton icon={Tag} size="sm" label={t('details.ofRow', { row })} onClick={() => setEditing(true)} />
      <IconButton icon={Trash2} size="sm" label={t('quick.remove', { row })} onClick={onRemove} />
      {editing && verdict && (
        <LazyDialog
          view={rowDetailsDialog}
          props={{ entry, day: verdict.day, onCorrect, onClose: () => setEditing(false) }}
        />
      )}
    </div>
  );
}

export function Row(props: RowProps) {
  const { entry, verdict, readOnly, onCorrect } = props;
  const edit = { entry, readOnly, onCorrect };
  return (
    <li className={css.row} aria-busy={!verdict}>
      <span className={css.area.number}>{entry.row}</span>
      <Cell name="partNumber" {...edit} />
      <Cell name="quantity" {...edit} />
      {verdict ? (
        <VerdictCells verdict={verdict} {...edit} />
      ) : (
        <div className={css.area.status}>
          <Skeleton width={120} />
        </div>
      )}
      {!readOnly && <RowTools {...props} />}
    </li>
  );
}
