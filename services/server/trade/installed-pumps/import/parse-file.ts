import { PUMP_FILE_LIMITS } from '../../../../contract/trade/installed-pumps';
import { headingMatcher, headings, PUMP_TAG } from '../../../platform/spreadsheets/headings';
import { readTable } from '../../../platform/spreadsheets/read-table';

/** For each column, the tests of its heading, the surest first. */
export const PUMP_HEADINGS = {
  tag: [PUMP_TAG, headings('编号', 'Pump, ID', 'Repère, Pompe', 'Bomba', 'Позиция, Насос', 'Bomba')],
  model: [
    headings(
      '型号, 泵型, 泵型号, 规格型号',
      'Model, Pump model, Model no, Model number',
      'Modèle, Modèle de pompe',
      'Modelo, Modelo de bomba',
      'Модель, Модель насоса, Марка насоса, Типоразмер',
      'Modelo, Modelo da bomba',
    ),
    headings('泵', 'Pump type, Type, Pump', 'Type, Pompe', 'Tipo, Bomba', 'Тип, Марка, Насос', 'Tipo, Bomba'),
  ],
  site: [
    headings(
      '现场, 厂区, 矿区, 车间, 安装位置',
      'Site, Plant, Mine, Location',
      'Site, Usine, Emplacement',
      'Sitio, Planta, Faena, Ubicación',
      'Объект, Площадка, Участок, Цех, Место установки',
      'Local, Planta, Localização',
    ),
    headings('位置', 'Area', 'Zone', 'Área', 'Место', 'Área'),
  ],
  serialNumber: [
    headings(
      '序列号, 出厂编号',
      'Serial number, Serial no, Serial, S/N',
      'Numéro de série, N° de série, No de série',
      'Número de serie, N.º de serie, Serie',
      'Серийный номер, Заводской номер, Заводской №, Зав №',
      'Número de série, N.º de série',
    ),
  ],
  materials: [
    headings(
      '材质, 材料, 所装材质',
      'Materials, Material, Materials fitted, Fitted materials, Fitted parts, Wet end',
      'Matériaux, Matériau, Matériaux montés',
      'Materiales, Material, Materiales instalados',
      'Материалы, Материал, Установленные материалы',
      'Materiais, Material, Materiais instalados',
    ),
  ],
};

const HEADER_CELLS = Object.values(PUMP_HEADINGS).flat().map(headingMatcher);

const isHeaderCell = (text: string) => HEADER_CELLS.some((matches) => matches(text));

export const parsePumpFile = async (file: Blob) => ({
  table: await readTable(file, PUMP_FILE_LIMITS, isHeaderCell),
});
