import { SelectField, TextField } from '../../../blocks/kit/field';
import { useText } from '../../../i18n';
import { useMarkets } from '../../../services/client';
import { CanvasType } from '../../../services/contract/canvas';
import { MAX_PAGE_NAME } from '../../../services/contract/publishing';
import type { Draft } from '../document/draft';
import type { Place } from '../document/place';
import { ENTITIES } from '../records/entities';
import { RecordSelect } from '../records/record-select';
import { useStaff } from '../staff/use-staff';
import { useCanvases } from './use-canvases';
import { PAGE_KINDS } from './use-place-names';

export function KindFields({ place, onChange }: { place: Place; onChange: (place: Place) => void }) {
  const t = useText();
  return (
    <>
      <SelectField
        label={t('editor.place.kind')}
        value={place.type}
        onChange={({ target }) => onChange({ ...place, type: Number(target.value), shopId: 0, customId: 0 })}
      >
        {PAGE_KINDS.map(({ type, label }) => (
          <option key={type} value={type}>
            {t(label)}
          </option>
        ))}
      </SelectField>
      {place.type === CanvasType.store && (
        <RecordSelect
          entity={ENTITIES.shop}
          label={t('editor.entity.shop')}
          none={t('editor.place.chooseShop')}
          value={place.shopId}
          onChange={(shopId) => onChange({ ...place, shopId })}
        />
      )}
    </>
  );
}

export function MarketField({ value, onChange }: { value: string; onChange: (marketCode: string) => void }) {
  const t = useText();
  return (
    <SelectField
      label={t('editor.place.market')}
      hint={!value && t('editor.place.default.hint')}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">{t('editor.place.default')}</option>
      {useMarkets().map(({ marketCode, marketName }) => (
        <option key={marketCode} value={marketCode}>
          {marketName}
        </option>
      ))}
    </SelectField>
  );
}

type Page = Pick<Draft, 'name' | 'place'>;

/** What a page is called, and where it goes. */
export function PageFields({ name, place, onChange }: Page & { onChange: (changes: Partial<Page>) => void }) {
  const t = useText();
  const { isSignedIn } = useStaff();
  const { hasVersions } = useCanvases();
  const move = (changes: Partial<Place>) => onChange({ place: { ...place, ...changes } });
  return (
    <>
      <TextField
        label={t('editor.place.name')}
        maxLength={MAX_PAGE_NAME}
        value={name}
        onChange={({ target }) => onChange({ name: target.value })}
      />
      <KindFields place={place} onChange={move} />
      {place.type === CanvasType.custom && isSignedIn && (
        <RecordSelect
          entity={ENTITIES.customPage}
          label={t('editor.place.which')}
          none={t('editor.place.newCustom')}
          value={place.customId}
          onChange={(customId) => move({ customId })}
        />
      )}
      {hasVersions && (
        <MarketField value={place.marketCode} onChange={(marketCode) => move({ marketCode })} />
      )}
    </>
  );
}
