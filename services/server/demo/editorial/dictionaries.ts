import { LOCALES } from '../../../../i18n/languages';
import { DictionaryName } from '../../../contract/content';
import { inEachLanguage, t } from '../text';

const MINING_COUNTRIES = [
  'AU',
  'BR',
  'CA',
  'CD',
  'CL',
  'CN',
  'FR',
  'GN',
  'ID',
  'KZ',
  'MN',
  'MX',
  'PE',
  'RU',
  'US',
  'ZA',
  'ZM',
];

/** The choices that registration offers. */
export const DICTIONARIES = [
  {
    id: 1,
    name: DictionaryName.position,
    choices: [
      t(
        '采购工程师',
        'Procurement engineer',
        'Ingénieur achats',
        'Ingeniero de compras',
        'Инженер по снабжению',
        'Engenheiro de compras',
      ),
      t(
        '维修计划员',
        'Maintenance planner',
        'Planificateur de maintenance',
        'Planificador de mantenimiento',
        'Планировщик ремонтов',
        'Planejador de manutenção',
      ),
      t(
        '工艺工程师',
        'Process engineer',
        'Ingénieur procédés',
        'Ingeniero de procesos',
        'Инженер-технолог',
        'Engenheiro de processos',
      ),
      t(
        '厂长',
        'Plant manager',
        'Directeur d’usine',
        'Jefe de planta',
        'Начальник фабрики',
        'Gerente de usina',
      ),
    ],
  },
  {
    id: 2,
    name: DictionaryName.mineLocation,
    choices: MINING_COUNTRIES.map((country) =>
      inEachLanguage(
        (language) => new Intl.DisplayNames(LOCALES[language], { type: 'region' }).of(country) ?? country,
      ),
    ),
  },
];
