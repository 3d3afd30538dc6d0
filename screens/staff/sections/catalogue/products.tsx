import { useIntl } from 'react-intl';
import { fieldPair } from '../../../../blocks/kit/forms/field.css';
import { useText } from '../../../../i18n';
import * as api from '../../../../services/contract/staff/catalogue';
import { AmountsInput } from '../../form/amounts-input';
import { CountryInput } from '../../form/country-input';
import { ChoiceInput, FlagInput, TextInput } from '../../form/inputs';
import { PictureInput, PicturesInput } from '../../form/picture-inputs';
import { RowsInput } from '../../form/rows-input';
import type { Slot } from '../../form/slot';
import { TextsInput } from '../../form/texts-input';
import { CellText, StatusBadge } from '../../list/cells';
import { RecordEditor } from '../../editor/record-editor';
import { nameIn, useNames } from '../../form/use-names';
import { NewProductButton } from './new-product';
import { ProductDocuments } from './product-documents';
import { useMay } from '../../form/use-may';
import { StockAndPrices, type Figures } from './stock-and-prices';
import { useCategories } from './use-categories';

function VariantFields({ variant }: { variant: Slot<api.ProductRecord['variants'][number]> }) {
  const t = useText();
  const may = useMay();
  return (
    <>
      <StockAndPrices variant={variant.pick<keyof Figures>()} />
      <AmountsInput
        disabled={!may('prices:write')}
        label={t('staff.products.formerPrice')}
        slot={variant.at('formerPrices')}
      />
      <div className={fieldPair}>
        <TextInput label={t('staff.products.hsCode')} slot={variant.at('hsCode')} />
        <CountryInput label={t('staff.products.origin')} slot={variant.at('origin')} />
      </div>
      <PictureInput label={t('staff.products.variantPicture')} slot={variant.at('image')} />
    </>
  );
}

export default function Products() {
  const t = useText();
  const intl = useIntl();
  const { read, amounts, shops } = useNames();
  const categories = useCategories().choices;
  return (
    <RecordEditor
      list={api.getProductRecords}
      save={api.saveProduct}
      adder={<NewProductButton />}
      about="staff.products.about"
      nameOf={(product) => product.name}
      columns={{
        'staff.product': ({ name, code, shopId, images: [cover = ''] }) => (
          <CellText picture={cover} main={read(name)} notes={[code, nameIn(shops, shopId)]} />
        ),
        'staff.price': ({ variants: [first] }) => (
          <CellText
            main={amounts(first?.prices ?? {}) || t('staff.products.unpriced')}
            notes={[first?.partNumber]}
          />
        ),
        'staff.products.stock': ({ variants }) => (
          <CellText
            main={intl.formatNumber(variants.reduce((sum, { stock }) => sum + stock, 0))}
            notes={[t('staff.variants.count', { count: variants.length })]}
          />
        ),
        'staff.status': ({ onSale }) => (
          <StatusBadge
            status={onSale ? ['staff.products.onSale', 'success'] : ['staff.products.offSale', 'neutral']}
          />
        ),
      }}
    >
      {(form) => (
        <>
          <FlagInput label={t('staff.products.onSale')} slot={form.at('onSale')} />
          <ChoiceInput label={t('staff.category')} choices={categories} slot={form.at('categoryId')} />
          <RowsInput
            fixed
            label={t('staff.variants')}
            slot={form.at('variants')}
            titleOf={({ partNumber, values }) => [partNumber, ...values.map(read)].join(' · ')}
          >
            {(variant) => <VariantFields variant={variant} />}
          </RowsInput>
          <PicturesInput
            label={t('staff.pictures')}
            max={api.MAX_PRODUCT_PICTURES}
            slot={form.at('images')}
          />
          <ProductDocuments product={form} />
          <TextsInput
            name={{ 'staff.name': form.at('name') }}
            plain={{ 'staff.brief': form.at('brief') }}
            html={{ 'staff.products.description': form.at('description') }}
          />
        </>
      )}
    </RecordEditor>
  );
}
