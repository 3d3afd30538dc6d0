import { useIntl } from 'react-intl';
import { muted } from '../../../../blocks/kit/theme/text.css';
import { translate, useLanguage, useText } from '../../../../i18n';
import { useSend } from '../../../../services/client';
import { request, type ReplyOf } from '../../../../services/contract/endpoint';
import { deleteTaxRate, getTaxRates, saveTaxRate } from '../../../../services/contract/staff/tax';
import { ActionButton } from '../../form/action-button';
import { FlagInput, NumberInput } from '../../form/inputs';
import { TextsInput } from '../../form/texts-input';
import { nameIn, useNames } from '../../form/use-names';
import { StatusBadge } from '../../list/cells';
import { PagedTable } from '../../list/paged-table';

/** What a new rate is called until staff rename it. */
const USUAL_NAME = { zh: '增值税', en: 'VAT', fr: 'TVA', esc: 'IVA', els: 'НДС', pt: 'IVA' };

const valuesOf = (tax: ReplyOf<typeof getTaxRates>[number]) =>
  tax.isOn ? tax : { ...tax, name: USUAL_NAME, percent: Number.NaN };

export default function Tax() {
  const t = useText();
  const send = useSend();
  const intl = useIntl();
  const language = useLanguage();
  const { markets } = useNames();
  const rateText = (percent: number) =>
    intl.formatNumber(percent / 100, { style: 'percent', maximumFractionDigits: 3 });
  return (
    <>
      <p className={muted}>{t('staff.tax.about')}</p>
      <PagedTable
        load={() => request(getTaxRates)}
        keyOf={(tax) => tax.marketId}
        columns={{
          'staff.market': ({ marketId }) => nameIn(markets, marketId),
          'staff.tax': ({ isOn, name, percent }) =>
            isOn ? (
              `${translate(name, language)} ${rateText(percent)}`
            ) : (
              <StatusBadge status={['staff.tax.off', 'neutral']} />
            ),
          'staff.tax.prices': ({ isOn, included }) =>
            isOn && t(included ? 'staff.tax.pricesInclude' : 'staff.tax.pricesExclude'),
        }}
        actions={(tax) => (
          <>
            {tax.isOn && (
              <ActionButton
                danger
                label={t('staff.tax.turnOff')}
                subject={nameIn(markets, tax.marketId)}
                endpoint={deleteTaxRate}
                initial={tax}
              >
                {() => <p>{t('staff.tax.newOrdersOnly')}</p>}
              </ActionButton>
            )}
            <ActionButton
              label={t(tax.isOn ? 'staff.edit' : 'staff.tax.set')}
              subject={nameIn(markets, tax.marketId)}
              submitLabel={t('staff.save')}
              size="lg"
              endpoint={saveTaxRate}
              initial={valuesOf(tax)}
              latest={async () =>
                (await send(request(getTaxRates)))
                  .map(valuesOf)
                  .find(({ marketId }) => marketId === tax.marketId)
              }
            >
              {(form) => (
                <>
                  <NumberInput required label={t('staff.tax.percent')} slot={form.at('percent')} />
                  <FlagInput
                    label={t('staff.tax.included')}
                    hint={t('staff.tax.includedHint')}
                    slot={form.at('included')}
                  />
                  <TextsInput name={{ 'staff.tax.name': form.at('name') }} />
                  <p className={muted}>{t('staff.tax.newOrdersOnly')}</p>
                </>
              )}
            </ActionButton>
          </>
        )}
      />
    </>
  );
}
