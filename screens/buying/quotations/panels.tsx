// The parts of a quotation's page that the buyer and the staff desk share.
import { useIntl } from 'react-intl';
import { PartsMessages } from '../../../blocks/kit/parts/parts-messages';
import { useCurveText } from '../../../blocks/kit/pumps/units';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Panel } from '../../../blocks/kit/ui/panel';
import { useText } from '../../../i18n';
import { useDateText } from '../../../services/client';
import type { QuotationDetail } from '../../../services/contract/trade/quotations';
import { addressLine } from '../../shared/addresses/place';
import { Fact, Facts } from '../../shared/details/facts';
import { stack } from '../../shared/layout/layout.css';
import { QuotationLines } from './offer';
import * as css from './quotations.css';

type Props = { quotation: QuotationDetail };
type Duty = QuotationDetail['duty'];

function DutyText({ duty }: { duty: Duty }) {
  return useCurveText(duty.units === 'us' ? 'us' : 'metric').duty(duty);
}

export function DutyFact({ duty }: { duty: Duty }) {
  const t = useText();
  return (
    <Facts>
      <Fact label={t('quotes.duty')}>
        <PartsMessages height={22}>
          <DutyText duty={duty} />
        </PartsMessages>
      </Fact>
    </Facts>
  );
}

/** What was asked for. The note and the attachments open the conversation instead. */
export function RequestPanel({ quotation: { requestedLines, duty } }: Props) {
  const t = useText();
  if (requestedLines.length === 0 && duty.flow === 0) return null;
  return (
    <Panel title={t('quotes.requested')}>
      <div className={stack}>
        {duty.flow > 0 && <DutyFact duty={duty} />}
        {requestedLines.length > 0 && <QuotationLines lines={requestedLines} />}
      </div>
    </Panel>
  );
}

export function Obstacles({ quotation: { obstacles } }: Props) {
  if (obstacles.length === 0) return null;
  return (
    <Callout tone="warning" className={css.typed}>
      {obstacles.join('\n')}
    </Callout>
  );
}

/** Goes inside `Facts`. */
export function QuotationFacts({ quotation }: Props) {
  const t = useText();
  const { locale } = useIntl();
  const dateText = useDateText();
  const { receive, validUntil } = quotation.offer;
  return (
    <>
      <Fact label={t('quotes.for')}>{quotation.buyerName}</Fact>
      <Fact label={t('quotes.validUntil')}>{dateText(validUntil, 'minute')}</Fact>
      <Fact label={t('checkout.purchaseOrder')}>{quotation.purchaseOrderNumber}</Fact>
      <Fact label={t('checkout.address')}>
        {receive.receiveName && `${receive.receiveName}, ${addressLine(receive, locale)}`}
      </Fact>
    </>
  );
}
