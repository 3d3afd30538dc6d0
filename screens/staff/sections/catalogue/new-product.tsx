import { Plus } from 'lucide-react';
import { useState } from 'react';
import { fieldPair } from '../../../../blocks/kit/forms/field.css';
import { Button } from '../../../../blocks/kit/ui/button';
import { Callout } from '../../../../blocks/kit/ui/callout';
import { useText } from '../../../../i18n';
import { createProduct, MAX_PRODUCT_PICTURES } from '../../../../services/contract/staff/catalogue';
import { FormDialog } from '../../form/form-dialog';
import { ChoiceInput, FlagInput, TextInput } from '../../form/inputs';
import { PicturesInput } from '../../form/picture-inputs';
import { RowsInput } from '../../form/rows-input';
import type { Slot } from '../../form/slot';
import { TextsInput } from '../../form/texts-input';
import { useNames } from '../../form/use-names';
import { StockAndPrices, type Figures } from './stock-and-prices';
import { useCategories } from './use-categories';

const noEntries = <Value,>(): Record<string, Value> => ({});

const VARIANT: Figures & { partNumber: string; optionValue: string } = {
  partNumber: '',
  optionValue: '',
  stock: 0,
  leadTimeDays: 0,
  weight: 0,
  prices: {},
  unit: '',
  minQuantity: 1,
  packSize: 1,
};

const PRODUCT = {
  code: '',
  categoryId: 0,
  name: noEntries<string>(),
  brief: noEntries<string>(),
  description: noEntries<string>(),
  images: Array.of<string>(),
  onSale: true,
  optionName: '',
  variants: [VARIANT],
};

function VariantFields({
  variant,
  isOneOfSeveral,
}: {
  variant: Slot<typeof VARIANT>;
  isOneOfSeveral: boolean;
}) {
  const t = useText();
  return (
    <>
      <div className={fieldPair}>
        <TextInput required label={t('staff.import.partNumber')} slot={variant.at('partNumber')} />
        {isOneOfSeveral && (
          <TextInput required label={t('staff.products.optionValue')} slot={variant.at('optionValue')} />
        )}
      </div>
      <StockAndPrices variant={variant.pick<keyof Figures>()} />
    </>
  );
}

function NewProductForm({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { shops } = useNames();
  const { state, choices: categories } = useCategories();
  const [onlyShop, secondShop] = shops;
  return (
    <FormDialog
      size="lg"
      title={t('staff.products.new')}
      submitLabel={t('staff.save')}
      endpoint={createProduct}
      initial={{ ...PRODUCT, shopId: onlyShop && !secondShop ? onlyShop.id : 0 }}
      onClose={onClose}
    >
      {(form) => {
        const hasSeveral = form.value.variants.length > 1;
        return (
          <>
            {state.data && (categories.length === 0 || !onlyShop) && (
              <Callout tone="warning">{t('staff.products.needsPlace')}</Callout>
            )}
            <TextsInput
              name={{ 'staff.name': form.at('name') }}
              plain={{ 'staff.brief': form.at('brief') }}
              html={{ 'staff.products.description': form.at('description') }}
            />
            <div className={fieldPair}>
              <ChoiceInput required label={t('staff.shop')} choices={shops} slot={form.at('shopId')} />
              <ChoiceInput
                required
                label={t('staff.category')}
                choices={categories}
                slot={form.at('categoryId')}
              />
            </div>
            <RowsInput
              label={t('staff.variants')}
              slot={form.at('variants')}
              blank={VARIANT}
              fixed={!hasSeveral}
              titleOf={({ partNumber }) => partNumber || t('staff.products.newVariant')}
            >
              {(variant) => <VariantFields variant={variant} isOneOfSeveral={hasSeveral} />}
            </RowsInput>
            <div className={fieldPair}>
              <TextInput
                label={t('staff.products.code')}
                hint={t('staff.products.codeHint')}
                slot={form.at('code')}
              />
              {hasSeveral && (
                <TextInput
                  required
                  label={t('staff.products.optionName')}
                  hint={t('staff.products.optionHint')}
                  slot={form.at('optionName')}
                />
              )}
            </div>
            <PicturesInput label={t('staff.pictures')} max={MAX_PRODUCT_PICTURES} slot={form.at('images')} />
            <FlagInput label={t('staff.products.onSale')} slot={form.at('onSale')} />
          </>
        );
      }}
    </FormDialog>
  );
}

export function NewProductButton() {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Plus} onClick={() => setOpen(true)}>
        {t('staff.record.new')}
      </Button>
      {open && <NewProductForm onClose={() => setOpen(false)} />}
    </>
  );
}
