import type { MarketCode } from '../contract/people/markets';

export const DEMO_PASSWORD = 'Volute#2026';

export interface DemoAccount {
  id: number;
  email: string;
  role: 'approved' | 'pending' | 'rejected' | 'staff';
  market: MarketCode;
  name: string;
  company: string;
  position: string;
  /** The number is from the North American range that is reserved for fiction. */
  phone: string;
}

function account(
  id: number,
  mailbox: string,
  role: DemoAccount['role'],
  market: MarketCode,
  name: string,
  company: string,
  position: string,
): DemoAccount {
  return {
    id,
    email: `${mailbox}@example.com`,
    role,
    market,
    name,
    company,
    position,
    phone: `+1202555011${id}`,
  };
}

export const ACCOUNTS = {
  en: account(1, 'buyer', 'approved', 'en', 'Demo buyer', 'Demo Copper Mine', 'Procurement engineer'),
  zh: account(2, 'buyer-zh', 'approved', 'zh', '演示采购员', '演示铁矿', '采购工程师'),
  els: account(3, 'buyer-els', 'approved', 'els', 'Демо-покупатель', 'Демо-ГОК', 'Инженер по снабжению'),
  esc: account(4, 'buyer-esc', 'approved', 'esc', 'Comprador demo', 'Minera Demo', 'Ingeniero de compras'),
  fr: account(5, 'buyer-fr', 'approved', 'fr', 'Acheteur démo', 'Carrières Démo', 'Ingénieur achats'),
  pending: account(6, 'pending', 'pending', 'en', 'Demo applicant', 'Demo Gold Mine', 'Maintenance planner'),
  rejected: account(7, 'rejected', 'rejected', 'en', 'Demo rejected applicant', 'Demo Trading', 'Buyer'),
  staff: account(8, 'staff', 'staff', 'en', 'Demo staff', 'Norhelix Pumps (demo)', 'Sales desk'),
};

/** The approved buyers' companies, as their proforma invoices name them. */
export const LEGAL_DETAILS: Record<MarketCode, { legalName: string; legalAddress: string }> = {
  en: { legalName: 'Demo Copper Mine LLC', legalAddress: '100 Demo Avenue, Tucson, Arizona, United States' },
  zh: { legalName: '演示铁矿有限公司', legalAddress: '河北省唐山市演示大道 100 号' },
  els: { legalName: 'ООО «Демо-ГОК»', legalAddress: 'Россия, Екатеринбург, Демонстрационный пр., 100' },
  esc: { legalName: 'Minera Demo SpA', legalAddress: 'Avenida Demo 100, Antofagasta, Chile' },
  fr: { legalName: 'Carrières Démo SAS', legalAddress: '100 avenue de la Démo, Rennes, France' },
};

/** The members of the demo's customer company. `role` names each one in the login dialog. */
export const COMPANY_MEMBERS = {
  planner: {
    email: 'planner@example.com',
    role: 'requester',
    market: 'en',
    name: 'Demo planner',
    position: 'Maintenance planner',
    phone: '+12025550131',
    companyRoles: ['requester'],
  },
  manager: {
    email: 'manager@example.com',
    role: 'approver',
    market: 'en',
    name: 'Demo manager',
    position: 'Procurement lead',
    phone: '+12025550132',
    companyRoles: ['administrator', 'approver'],
  },
  payables: {
    email: 'payables@example.com',
    role: 'accounts',
    market: 'en',
    name: 'Demo payables clerk',
    position: 'Accounts payable',
    phone: '+12025550133',
    companyRoles: ['accounts'],
  },
} as const;
