import { Plus } from 'lucide-react';
import { useState } from 'react';
import { TextField } from '../../../../blocks/kit/forms/field';
import { muted, partNumber } from '../../../../blocks/kit/theme/text.css';
import { Loaded } from '../../../../blocks/kit/ui/loaded';
import { useText } from '../../../../i18n';
import { useApi } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import {
  findQuotationParts,
  type DraftLine,
  type QuotationDraft,
} from '../../../../services/contract/staff/quotations';
import { offer } from '../../form/form.css';

/** Finds variants by name or part number, at the buyer's price. */
export function PartSearch({ draft, onAdd }: { draft: QuotationDraft; onAdd: (line: DraftLine) => void }) {
  const t = useText();
  const [typed, setTyped] = useState('');
  const search = typed.trim();
  const { quotationId, lines } = draft;
  const found = useApi(search ? request(findQuotationParts, { quotationId, search }) : undefined, {
    keepPreviousData: true,
  });

  function drawPart(part: DraftLine) {
    const isQuoted = lines.some(({ skuId }) => skuId === part.skuId);
    function add() {
      onAdd(part);
      setTyped('');
    }
    return (
      <li key={part.skuId}>
        <button type="button" className={offer} aria-disabled={isQuoted} onClick={isQuoted ? undefined : add}>
          <Plus size={16} />
          {part.name} <span className={partNumber}>{part.partNumber}</span>
        </button>
      </li>
    );
  }
  return (
    <div>
      <TextField
        label={t('staff.quotes.addPart')}
        placeholder={t('quick.type.hint')}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {search && (
        <Loaded compact state={found}>
          {(parts) =>
            parts.length > 0 ? (
              <ul>{parts.map(drawPart)}</ul>
            ) : (
              <p className={muted}>{t('staff.noMatch', { search })}</p>
            )
          }
        </Loaded>
      )}
    </div>
  );
}
