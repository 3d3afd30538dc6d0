import { useText } from '../../../../i18n';
import { getShopRecords, saveShop } from '../../../../services/contract/staff/catalogue';
import { TextInput } from '../../form/inputs';
import { PictureInput } from '../../form/picture-inputs';
import { TextsInput } from '../../form/texts-input';
import { CellText } from '../../list/cells';
import { NEW_RECORD, RecordEditor } from '../../editor/record-editor';
import { useNames } from '../../form/use-names';

export default function Shops() {
  const t = useText();
  const { read } = useNames();
  return (
    <RecordEditor
      list={getShopRecords}
      save={saveShop}
      blank={{ ...NEW_RECORD, code: '', name: {}, brief: {}, address: {}, logo: '', phone: '' }}
      about="staff.shops.about"
      nameOf={(shop) => shop.name}
      columns={{
        'staff.shop': (shop) => (
          <CellText picture={shop.logo} main={read(shop.name)} notes={[read(shop.brief)]} />
        ),
        'staff.address': (shop) => read(shop.address),
        'staff.phone': (shop) => shop.phone,
      }}
    >
      {(form) => (
        <>
          <TextsInput
            name={{ 'staff.name': form.at('name') }}
            plain={{ 'staff.brief': form.at('brief'), 'staff.address': form.at('address') }}
          />
          <TextInput label={t('staff.phone')} slot={form.at('phone')} />
          <PictureInput label={t('staff.shops.logo')} slot={form.at('logo')} />
        </>
      )}
    </RecordEditor>
  );
}
