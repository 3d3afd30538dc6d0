import { Check } from 'lucide-react';
import { ButtonLink, buttonClass } from '../../../../blocks/kit/ui/button';
import { Panel } from '../../../../blocks/kit/ui/panel';
import { muted } from '../../../../blocks/kit/theme/text.css';
import { useText } from '../../../../i18n';
import { useApi } from '../../../../services/client';
import { CanvasType } from '../../../../services/contract/content/canvas';
import { AuditStatus } from '../../../../services/contract/states';
import { request } from '../../../../services/contract/endpoint';
import { listCanvases } from '../../../../services/contract/content/publishing';
import { getFreightRecords, getProductRecords } from '../../../../services/contract/staff/catalogue';
import { getProformaTerms } from '../../../../services/contract/staff/proforma';
import { getTaxRates } from '../../../../services/contract/staff/tax';
import { getBuyers, getMarketTerms } from '../../../../services/contract/staff/trade';
import { WORKBENCH_URL } from '../../../shared/paths/shell-paths';
import { sectionPath } from '../../section-path';
import * as css from './overview.css';

const COUNT_ONLY = { pageSize: 1 };
const REFRESH_ON_FOCUS = { revalidateOnFocus: true };

/** Returns the setup steps, or undefined until all their data has loaded. */
function useSteps() {
  const products = useApi(request(getProductRecords, COUNT_ONLY), REFRESH_ON_FOCUS).data;
  const terms = useApi(request(getMarketTerms), REFRESH_ON_FOCUS).data;
  const sellers = useApi(request(getProformaTerms), REFRESH_ON_FOCUS).data;
  const taxes = useApi(request(getTaxRates), REFRESH_ON_FOCUS).data;
  const freight = useApi(request(getFreightRecords, COUNT_ONLY), REFRESH_ON_FOCUS).data;
  const canvases = useApi(request(listCanvases), REFRESH_ON_FOCUS).data;
  const buyers = useApi(
    request(getBuyers, { auditStatus: AuditStatus.approved, ...COUNT_ONLY }),
    REFRESH_ON_FOCUS,
  ).data;
  if (!products || !terms || !sellers || !taxes || !freight || !canvases || !buyers) return undefined;

  const hasBank = terms.some(({ accountNumber }) => accountNumber);
  const hasHome = canvases.some(({ type, published }) => published && type === CanvasType.home);
  return [
    {
      label: 'staff.first.import',
      why: 'staff.first.importWhy',
      href: sectionPath('import'),
      done: products.total > 0,
    },
    { label: 'staff.first.bank', why: 'staff.first.bankWhy', href: sectionPath('terms'), done: hasBank },
    {
      label: 'staff.first.seller',
      why: 'staff.first.sellerWhy',
      href: sectionPath('proforma'),
      done: sellers.some(({ legalName }) => legalName),
    },
    {
      label: 'staff.first.tax',
      why: 'staff.first.taxWhy',
      href: sectionPath('tax'),
      done: taxes.some(({ isOn }) => isOn),
      optional: true,
    },
    {
      label: 'staff.first.freight',
      why: 'staff.first.freightWhy',
      href: sectionPath('freight'),
      done: freight.total > 0,
      optional: true,
    },
    { label: 'staff.first.home', why: 'staff.first.homeWhy', href: WORKBENCH_URL, done: hasHome },
    {
      label: 'staff.first.buyer',
      why: 'staff.first.buyerWhy',
      href: sectionPath('buyers'),
      done: buyers.total > 0,
    },
  ];
}

/** Shows the setup checklist of a new mall. It disappears once only optional steps are left. */
export function FirstSteps() {
  const t = useText();
  const steps = useSteps();
  const next = steps?.find(({ done, optional }) => !done && !optional);
  if (!steps || !next) return null;

  return (
    <Panel title={t('staff.first')}>
      <ol className={css.steps}>
        {steps.map((step, index) => {
          const appearance = { size: 'sm', variant: step === next ? 'primary' : 'secondary' } as const;
          return (
            <li key={step.label} className={css.step}>
              <span className={css.marker[step.done ? 'done' : 'open']}>
                {step.done ? <Check size={16} role="img" aria-label={t('staff.done')} /> : index + 1}
              </span>
              <div className={css.stepWords}>
                {step.href === WORKBENCH_URL ? (
                  <a href={WORKBENCH_URL} className={buttonClass(appearance)}>
                    {t(step.label)}
                  </a>
                ) : (
                  <ButtonLink href={step.href} {...appearance}>
                    {t(step.label)}
                  </ButtonLink>
                )}
                <p className={muted}>{t(step.why)}</p>
              </div>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
