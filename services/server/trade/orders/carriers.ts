import { translate, type Language, type Translations } from '../../../../i18n/languages';
import { Code } from '../../../contract/codes';
import { Refusal } from '../../platform/errors/refusal';
import { formatInAllLanguages } from '../../platform/messages';

/** Orders and returns store these ids, so an id must never be given to another carrier. */
const CARRIERS = new Map<number, string | Translations>([
  [1, { zh: '顺丰速运', en: 'SF Express' }],
  [2, { zh: '德邦物流', en: 'Deppon' }],
  [3, 'DHL'],
  [4, 'FedEx'],
  [5, 'UPS'],
  [6, { els: 'СДЭК', en: 'CDEK' }],
  [7, formatInAllLanguages('carrier.sea')],
  [8, formatInAllLanguages('carrier.rail')],
  [9, formatInAllLanguages('carrier.road')],
  [10, formatInAllLanguages('carrier.other')],
]);

export const presentCarriers = (language: Language) =>
  [...CARRIERS].map(([dictId, name]) => ({ dictId, dictName: translate(name, language) }));

export const carrierName = (carrierId: number | null, language: Language): string =>
  translate(CARRIERS.get(carrierId ?? 0) ?? '', language);

export function assertCarrier(carrierId: number): void {
  if (!CARRIERS.has(carrierId))
    throw new Refusal(Code.parameterInvalid, 'error.parameterInvalid', { name: 'express' });
}
