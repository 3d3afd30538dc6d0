// This file knows the headings of a list's references, pump tags and need-by dates, in six languages.
import type { DetailName } from '../../../contract/trade/allocations';
import { headingMatcher, headings, PUMP_TAG } from '../../platform/spreadsheets/headings';

const REFERENCE = headings(
  '参考号, 客户参考号, 我方参考号, 您的参考号, 客户料号, 工单, 工单号, 请购单号, 采购单号',
  'Your reference, Your ref, Our reference, Our ref, My reference, My ref, Own reference, Customer reference, Customer ref, Cust ref, Buyer reference, Buyer ref, Line reference, Line ref, Internal reference, Internal ref, Customer part number, Customer part no, Work order, Work order no, Work order number, WO, WO no, WO number, Job, Job no, Job number, Requisition, Requisition no, PO, PO no, PO number, PO line, Cost centre, Cost center',
  'Votre référence, Votre réf, Notre référence, Notre réf, Référence client, Réf client, Référence interne, Réf interne, Ordre de travail, OT, N° OT',
  'Su referencia, Su ref, Nuestra referencia, Referencia del cliente, Referencia cliente, Ref cliente, Referencia interna, Orden de trabajo, Centro de costo',
  'Ваш номер, Наш номер, Номер заказчика, Код заказчика, Внутренний номер, Внутренний код, Заявка, Номер заявки, № заявки, Наряд, Заказ-наряд, Ссылка',
  'Sua referência, Nossa referência, Referência do cliente, Referência interna, Ordem de serviço, OS, Centro de custo',
);

const NEED_BY = headings(
  '需求日期, 需用日期, 需要日期, 要求到货日期, 到货日期, 要求交期, 交货日期, 需求时间',
  'Need by, Need by date, Needed by, Need date, Date needed, Required by, Required by date, Required date, Date required, Required on site, Req date, Requested date, Requested delivery date, Required delivery date, Delivery date, Deliver by, Due, Due date, Deadline',
  'Date de besoin, Date requise, Requis pour le, Requis le, Date souhaitée, Date de livraison, Date de livraison souhaitée, Échéance',
  'Fecha requerida, Fecha de necesidad, Fecha necesaria, Fecha de entrega, Fecha límite, Requerido para',
  'Нужно к, Требуемая дата, Дата потребности, Дата поставки, Требуемая дата поставки, Срок поставки, Требуется к',
  'Data de necessidade, Data necessária, Data requerida, Data de entrega, Necessário até, Data limite',
);

/** “Reference” may head the part numbers and “Pump” a model, so these count only when no surer heading does. */
const LOOSE = {
  reference: headings('参考', 'Reference, Ref, Ref no', 'Référence', 'Referencia', 'Референс', 'Referência'),
  pumpTag: headings('泵', 'Pump, For pump', 'Pompe', 'Bomba', 'Насос', 'Bomba'),
};

/** For each detail, the tests of a heading, the surest first. */
export const DETAIL_HEADINGS: Record<DetailName, ((heading: string) => boolean)[]> = {
  reference: [headingMatcher(REFERENCE), headingMatcher(LOOSE.reference)],
  pumpTag: [headingMatcher(PUMP_TAG), headingMatcher(LOOSE.pumpTag)],
  needBy: [headingMatcher(NEED_BY)],
};

export const headsDetail = (heading: string): boolean =>
  Object.values(DETAIL_HEADINGS).some((tests) => tests.some((matches) => matches(heading)));
