import { Loaded } from '../../../../blocks/kit/ui/loaded';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { useText } from '../../../../i18n';
import { useApi, useMoney, useSend } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import {
  getCreditTerms,
  saveCreditTerms,
  type CompanyCredit,
} from '../../../../services/contract/staff/invoices';
import { ActionButton } from '../../form/action-button';
import { FlagInput, NumberInput } from '../../form/inputs';
import { CellText, Facts, StatusBadge } from '../../list/cells';
import { PagedTable } from '../../list/paged-table';
import { Toolbar } from '../../list/toolbar';

const USUAL_DAYS = 30;

const valuesOf = ({ companyId, active, termsDays, creditLimit, revision }: CompanyCredit) => ({
  companyId,
  // A company that has never had terms is opened in order to give it some.
  active: active || termsDays === 0,
  termsDays: termsDays || USUAL_DAYS,
  creditLimit,
  revision,
});

function EditTerms({ credit }: { credit: CompanyCredit }) {
  const t = useText();
  const money = useMoney();
  const send = useSend();
  const { companyId, currency, creditUsed } = credit;
  return (
    <ActionButton
      label={t('staff.credit.edit')}
      submitLabel={t('staff.save')}
      subject={credit.name}
      endpoint={saveCreditTerms}
      initial={valuesOf(credit)}
      latest={async () => (await send(request(getCreditTerms, { companyId }))).list.map(valuesOf)[0]}
    >
      {(form) => (
        <>
          <FlagInput
            label={t('staff.credit.active')}
            hint={t('staff.credit.active.hint')}
            slot={form.at('active')}
          />
          <NumberInput required label={t('staff.credit.days')} slot={form.at('termsDays')} />
          <NumberInput
            required
            label={t('staff.credit.limitIn', { currency })}
            hint={t('staff.credit.limit.hint', { used: money(creditUsed, { currency: credit }) })}
            slot={form.at('creditLimit')}
          />
        </>
      )}
    </ActionButton>
  );
}

function Terms({ credit: { active, termsDays } }: { credit: CompanyCredit }) {
  const t = useText();
  if (active) return t('invoices.onAccount', { days: termsDays });
  return (
    <StatusBadge
      status={termsDays ? ['staff.credit.withdrawn', 'warning'] : ['staff.credit.none', 'neutral']}
    />
  );
}

/** A panel of the desk's company page. */
export function CreditPanel({ company: { companyId } }: { company: { companyId: number } }) {
  const t = useText();
  const money = useMoney();
  const state = useApi(request(getCreditTerms, { companyId }));
  const credit = state.data?.list[0];
  const amountOf = (amount: number) => money(amount, { currency: credit });
  return (
    <Panel title={t('staff.credit')} actions={credit && <EditTerms credit={credit} />}>
      <Loaded compact state={state}>
        {() =>
          credit && (
            <Facts
              of={{
                'staff.credit.terms': <Terms credit={credit} />,
                'staff.credit.limit': credit.termsDays > 0 && amountOf(credit.creditLimit),
                'staff.credit.used': credit.creditUsed > 0 && amountOf(credit.creditUsed),
                'invoices.overdue': credit.overdue > 0 && amountOf(credit.overdue),
              }}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

export default function Credit() {
  const t = useText();
  const money = useMoney();
  return (
    <>
      <Toolbar searchLabel={t('staff.credit.search')} />
      <PagedTable
        load={(params) => request(getCreditTerms, params)}
        keyOf={(credit) => credit.companyId}
        empty="staff.credit.empty"
        columns={{
          'staff.credit.company': (credit) => credit.name,
          'staff.credit.terms': (credit) => <Terms credit={credit} />,
          'staff.credit.limit': (credit) =>
            credit.termsDays > 0 && (
              <CellText main={money(credit.creditLimit, { currency: credit })} notes={[credit.currency]} />
            ),
          'staff.credit.used': (credit) => (
            <CellText
              main={money(credit.creditUsed, { currency: credit })}
              notes={[credit.active && credit.creditUsed > credit.creditLimit && t('staff.credit.over')]}
            />
          ),
          'invoices.overdue': (credit) =>
            credit.overdue > 0 && <strong>{money(credit.overdue, { currency: credit })}</strong>,
        }}
        actions={(credit) => <EditTerms credit={credit} />}
      />
    </>
  );
}
