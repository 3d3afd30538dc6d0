import type { ReactNode } from 'react';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Badge } from '../../../blocks/kit/ui/badge';
import { muted, textLink } from '../../../blocks/kit/theme/text.css';
import { useText } from '../../../i18n';
import { useDateText } from '../../../services/client';
import type { Fulfilment, Shipment } from '../../../services/contract/trade/shipments';
import { row } from '../../shared/layout/rows.css';
import { CardList, ListCard } from '../../shared/lists/list-card';
import { documentPath } from '../../shared/paths/buying-paths';
import { PartName } from './outstanding';
import * as css from './shipments.css';
import { isSplit } from './use-fulfilment';

/** The packing list has them all. */
const LINES_SHOWN = 5;

function PackedLines({ shipment: { skus } }: { shipment: Shipment }) {
  const t = useText();
  return (
    <ul className={css.lines}>
      {skus.slice(0, LINES_SHOWN).map((line) => (
        <li key={line.skuId} className={css.line}>
          <strong className={css.quantity}>
            {line.unit ? `${line.number} ${line.unit}` : `${line.number} ×`}
          </strong>
          <div>
            <PartName line={line} />
          </div>
        </li>
      ))}
      {skus.length > LINES_SHOWN && (
        <li className={muted}>{t('order.moreLines', { count: skus.length - LINES_SHOWN })}</li>
      )}
    </ul>
  );
}

function Documents({ shipment }: { shipment: Shipment }) {
  const t = useText();
  if (!shipment.packingListNumber) return null;
  return (
    <div className={row}>
      <Anchor href={documentPath('packingList', shipment.shipmentId)} className={textLink}>
        {t('shipments.packingList', { number: shipment.packingListNumber })}
      </Anchor>
      <Anchor href={documentPath('invoice', shipment.invoiceId)} className={textLink}>
        {t('shipments.invoice', { number: shipment.invoiceNumber })}
      </Anchor>
    </div>
  );
}

interface ShipmentListProps {
  fulfilment: Fulfilment;
  /** Draws the buttons of a shipment that is under way, if the order has several parts. */
  actions?: (shipment: Shipment) => ReactNode;
}

export function ShipmentList({ fulfilment, actions }: ShipmentListProps) {
  const t = useText();
  const dateText = useDateText();
  const inParts = isSplit(fulfilment);
  return (
    <CardList>
      {fulfilment.shipments.map((shipment, index) => {
        const { shipmentId, express, deliverFormid, dileveryTime, receiveTime, deadline } = shipment;
        const header = (
          <>
            <strong>{t('shipments.nth', { number: index + 1 })}</strong>
            <span className={muted}>{dateText(dileveryTime)}</span>
            <span className={css.tracking}>
              {deliverFormid ? `${express} ${deliverFormid}` : t('shipments.collected')}
            </span>
          </>
        );
        const status = receiveTime && (
          <Badge tone="success">{t('shipments.received', { date: dateText(receiveTime) })}</Badge>
        );
        const automatic = deadline && (
          <p className={muted}>{t('order.deadline.receipt', { date: dateText(deadline, 'minute') })}</p>
        );
        return (
          <ListCard
            key={shipmentId}
            header={header}
            status={status}
            summary={automatic}
            actions={inParts && !receiveTime && actions?.(shipment)}
          >
            {inParts && <PackedLines shipment={shipment} />}
            <Documents shipment={shipment} />
          </ListCard>
        );
      })}
    </CardList>
  );
}
