import { ButtonLink } from '../../../../blocks/kit/ui/button';
import { Loaded } from '../../../../blocks/kit/ui/loaded';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { useText } from '../../../../i18n';
import { useApi, useSend } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { getContracts } from '../../../../services/contract/staff/contract-prices';
import { getTaxExemption, saveTaxExemption } from '../../../../services/contract/staff/tax';
import { spread } from '../../../shared/layout/rows.css';
import { ActionButton } from '../../form/action-button';
import { TextInput } from '../../form/inputs';
import { useMay } from '../../form/use-may';
import { CellText } from '../../list/cells';
import { stack } from '../../list/list.css';
import { staffContractPath } from '../../section-path';
import { ContractStatus } from '../contract-prices/contract-status';

/** Shows a company's contract and its tax exemption. */
export function PricingPanel({
  company: { companyId, name },
}: {
  company: { companyId: number; name: string };
}) {
  const t = useText();
  const may = useMay();
  const send = useSend();
  const contracts = useApi(request(getContracts, { companyId }));
  const exemption = useApi(request(getTaxExemption, { companyId }));
  return (
    <Panel title={t('staff.contracts.andTax')}>
      <div className={stack}>
        <Loaded compact state={contracts}>
          {({ list: [contract] }) => (
            <div className={spread}>
              {contract && <ContractStatus contract={contract} />}
              {may('prices:write') && (
                <ButtonLink size="sm" variant="secondary" href={staffContractPath(companyId)}>
                  {t('staff.contracts')}
                </ButtonLink>
              )}
            </div>
          )}
        </Loaded>
        <Loaded compact state={exemption}>
          {(current) => (
            <div className={spread}>
              <CellText
                main={t(current.exemption ? 'staff.tax.exempt' : 'staff.tax.notExempt')}
                notes={[current.exemption]}
              />
              <ActionButton
                label={t('staff.tax.exemption')}
                subject={name}
                submitLabel={t('staff.save')}
                endpoint={saveTaxExemption}
                initial={current}
                latest={() => send(request(getTaxExemption, { companyId }))}
              >
                {(form) => (
                  <TextInput
                    label={t('staff.tax.ground')}
                    hint={`${t('staff.tax.groundHint')} ${t('staff.tax.newOrdersOnly')}`}
                    slot={form.at('exemption')}
                  />
                )}
              </ActionButton>
            </div>
          )}
        </Loaded>
      </div>
    </Panel>
  );
}
