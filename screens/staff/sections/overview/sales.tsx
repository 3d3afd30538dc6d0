import { useIntl } from 'react-intl';
import { SelectField } from '../../../../blocks/kit/forms/field';
import { muted } from '../../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../../blocks/kit/ui/anchor';
import { Loaded } from '../../../../blocks/kit/ui/loaded';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { SkeletonLines } from '../../../../blocks/kit/ui/skeleton';
import { StateMessage } from '../../../../blocks/kit/ui/state-message';
import { Tabs } from '../../../../blocks/kit/ui/tabs';
import { useText } from '../../../../i18n';
import { useApi, useMoney, useQuery } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { getSales, type Sales } from '../../../../services/contract/staff/reports';
import { browserOffset } from '../../browser-offset';
import { stack } from '../../list/list.css';
import { staffCompanyPath } from '../../section-path';
import { BarTable, MonthChart, type Ranked } from './sales-charts';
import * as css from './sales.css';

const PERIODS = [3, 6, 12, 24];
const USUAL_PERIOD = 12;

function Figures({ sales }: { sales: Sales }) {
  const t = useText();
  const intl = useIntl();
  const money = useMoney();
  const figures = {
    'staff.sales': money(sales.total, { currency: sales }),
    'staff.orders': intl.formatNumber(sales.orders),
    'staff.sales.onAccount': money(sales.onAccount, { currency: sales }),
    'staff.sales.refunded': money(sales.refunded, { currency: sales }),
  };

  /** Adds a row for all that the list leaves out, so that it adds up to the total. */
  function withRest(rows: Ranked[]): Ranked[] {
    const amount = Number(
      rows.reduce((rest, row) => rest - row.amount, sales.total).toFixed(sales.currencyDecimals),
    );
    return amount > 0 ? [...rows, { name: t('staff.sales.others'), amount, isRest: true }] : rows;
  }
  const companies = sales.companies.map(({ companyId, name, amount, orders }) => ({
    name: companyId ? <Anchor href={staffCompanyPath(companyId)}>{name}</Anchor> : name,
    amount,
    count: orders,
  }));
  const parts = sales.parts.map(({ skuId, partNumber, name, amount, units }) => ({
    name: skuId ? `${partNumber} · ${name}` : t('staff.sales.custom'),
    amount,
    count: units,
  }));

  return (
    <div className={stack}>
      <dl className={css.figures}>
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt className={muted}>{t(label)}</dt>
            <dd className={css.figure}>{figure}</dd>
          </div>
        ))}
      </dl>
      <MonthChart sales={sales} />
      <div className={css.rankings}>
        <div>
          <h3 className={css.heading}>{t('staff.sales.byCompany')}</h3>
          <BarTable
            headings={['staff.buyers.company', 'staff.orders']}
            rows={withRest(companies)}
            sales={sales}
          />
        </div>
        <div>
          <h3 className={css.heading}>{t('staff.sales.byPart')}</h3>
          <BarTable
            headings={['staff.import.partNumber', 'staff.sales.units']}
            rows={withRest(parts)}
            sales={sales}
          />
        </div>
      </div>
      <p className={muted}>{t('staff.sales.counted')}</p>
    </div>
  );
}

export function SalesPanel() {
  const t = useText();
  const query = useQuery();
  const months = PERIODS.find((period) => period === query.id('months')) ?? USUAL_PERIOD;
  const params = {
    months,
    currency: query.text('currency')?.slice(0, 3),
    utcOffset: browserOffset(),
  };
  const state = useApi(request(getSales, params), { keepPreviousData: true });
  const period = (
    <SelectField
      hideLabel
      label={t('staff.period')}
      value={months}
      onChange={({ target }) => query.set({ months: target.value }, { replace: true })}
    >
      {PERIODS.map((count) => (
        <option key={count} value={count}>
          {t('staff.sales.lastMonths', { count })}
        </option>
      ))}
    </SelectField>
  );
  return (
    <Panel title={t('staff.sales')} actions={period}>
      <Loaded state={state} skeleton={<SkeletonLines count={5} height={52} />}>
        {(sales) =>
          sales.currencies.length === 0 ? (
            <StateMessage compact title={t('staff.sales.none')} />
          ) : (
            <Tabs
              label={t('staff.sales.currency')}
              tabs={sales.currencies.map((id) => ({ id, label: id }))}
              current={sales.currency}
              onSelect={(currency) => query.set({ currency }, { replace: true })}
            >
              <Figures sales={sales} />
            </Tabs>
          )
        }
      </Loaded>
    </Panel>
  );
}
