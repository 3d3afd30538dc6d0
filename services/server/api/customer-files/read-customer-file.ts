// Finds the columns of a customer list. It may run on a thread that has no database.
import { CUSTOMER_LIMITS } from '../../../contract/staff/customer-import';
import { invalid } from '../../platform/errors/refusal';
import type { Remark } from '../../platform/messages';
import { normaliseText } from '../../platform/normalise-text';
import { headings as h, namesOf } from '../../platform/spreadsheets/headings';
import { readTable, type Table } from '../../platform/spreadsheets/read-table';
import { columnCount, columnLabel } from '../../platform/spreadsheets/table';

const HEADINGS = {
  email: h(
    '邮箱, 电子邮箱, 电子邮件',
    'Email, Email address, Contact email, Mail',
    'Courriel, Adresse e-mail',
    'Correo, Correo electrónico',
    'Эл. почта, Электронная почта, Почта',
    'Endereço de e-mail',
  ),
  name: h(
    '姓名, 联系人',
    'Name, Full name, Contact, Contact name, Contact person',
    'Nom',
    'Nombre, Contacto',
    'ФИО, Имя, Контактное лицо',
    'Nome, Contato',
  ),
  firstName: h('名', 'First name, Given name', 'Prénom', 'Nombres', '', ''),
  lastName: h(
    '姓',
    'Last name, Surname, Family name',
    'Nom de famille',
    'Apellido, Apellidos',
    'Фамилия',
    'Sobrenome',
  ),
  company: h(
    '公司, 公司名称, 单位, 工作单位, 客户名称',
    'Company, Company name, Organisation, Organization',
    'Société, Entreprise',
    'Empresa',
    'Компания, Организация',
    'Empresa',
  ),
  roles: h('角色', 'Roles, Role, Company role', 'Rôles, Rôle', 'Rol', 'Роли, Роль', 'Papéis, Papel'),
  orderLimit: h(
    '下单限额',
    'Order limit',
    'Plafond de commande',
    'Límite de pedido',
    'Лимит заказа',
    'Limite de pedido',
  ),
  position: h('职位, 职务', 'Position, Job title', 'Fonction, Poste', 'Cargo', 'Должность', 'Cargo'),
  mineLocation: h(
    '矿区, 矿山位置',
    'Mine location, Mine, Site',
    'Site minier',
    'Mina, Faena',
    'Рудник',
    'Mina',
  ),
  phone: h(
    '电话, 手机, 手机号, 联系电话',
    'Phone, Phone number, Telephone, Tel, Mobile',
    'Téléphone',
    'Teléfono',
    'Телефон',
    'Telefone',
  ),
  market: h('市场', 'Market', 'Marché', 'Mercado', 'Рынок', 'Mercado'),
  priceGroup: h(
    '价格组',
    'Price group',
    'Groupe de prix',
    'Grupo de precios',
    'Ценовая группа',
    'Grupo de preços',
  ),
  language: h('语言', 'Language', 'Langue', 'Idioma', 'Язык', 'Idioma'),
  legalAddress: h(
    '注册地址',
    'Legal address, Registered address',
    'Adresse du siège',
    'Domicilio legal',
    'Юридический адрес',
    'Endereço da sede',
  ),
  taxId: h(
    '税号, 纳税人识别号',
    'Tax ID, Tax number, VAT number',
    'Numéro de TVA',
    'NIF, RUT',
    'ИНН',
    'CNPJ',
  ),
};

export type CustomerColumn = keyof typeof HEADINGS;

const isColumn = (name: string): name is CustomerColumn => name in HEADINGS;

const COLUMNS_BY_HEADING = new Map(
  Object.keys(HEADINGS)
    .filter(isColumn)
    .flatMap((column) => namesOf(HEADINGS[column]).map((name) => [name, column] as const)),
);

export interface CustomerFile {
  table: Table;
  columns: Map<CustomerColumn, { index: number; label: string }>;
  notes: Remark[];
}

export async function parseCustomerFile(file: Blob): Promise<CustomerFile> {
  const limits = { ...CUSTOMER_LIMITS, cellLength: 32_767, characters: 10_000_000 };
  const table = await readTable(file, limits, (text) => COLUMNS_BY_HEADING.has(normaliseText(text)));
  const columns: CustomerFile['columns'] = new Map();
  const unread: string[] = [];
  const width = columnCount(table.header, table.rows);
  for (let index = 0; index < width; index += 1) {
    const heading = String(table.header?.cells[index] ?? '');
    const column = COLUMNS_BY_HEADING.get(normaliseText(heading));
    const label = columnLabel(index, heading.slice(0, 80));
    if (column && !columns.has(column)) columns.set(column, { index, label });
    else if (table.rows.some(({ cells }) => (cells[index] ?? '') !== '')) unread.push(label);
  }
  if (!columns.has('email')) throw invalid('customers.noHeader');

  const notes: CustomerFile['notes'] = [];
  if (table.header && table.above.length > 0) notes.push(['import.titleRows', { row: table.header.number }]);
  if (unread.length > 0) notes.push(['import.unknownColumns', { names: unread.join(', ') }]);
  if (table.otherSheets.length > 0)
    notes.push(['sheet.otherSheets', { names: table.otherSheets.join(', ') }]);
  return { table, columns, notes };
}
