import { siteSettings, type SiteSettings } from '../contract/site/site-settings';
import { fileUrl } from '../server/people/uploads/files';
import { ACCOUNTS, COMPANY_MEMBERS, DEMO_PASSWORD } from './accounts';
import { COMPANY, QR_CODE } from './company';
import { pictureUrl } from './pictures';
import { steps, t } from './text';

export const demoSettings: SiteSettings = siteSettings.parse({
  ...COMPANY,
  publicPages: true,
  logo: pictureUrl('logo.svg'),
  tagline: t(
    '矿用泵与备件 · 演示数据',
    'Mining pumps and spares · demo data',
    'Pompes minières et pièces · démo',
    'Bombas mineras y repuestos · demo',
    'Горные насосы и запчасти · демо',
    'Bombas de mineração e peças · demo',
  ),
  address: t(
    '演示工业园（虚构企业）',
    'Demo Industrial Park (an invented company)',
    'Parc industriel de démonstration (société fictive)',
    'Parque industrial de demostración (empresa ficticia)',
    'Демонстрационный промпарк (вымышленная компания)',
    'Parque industrial de demonstração (empresa fictícia)',
  ),
  qrCode: fileUrl(QR_CODE.name),
  qrCaption: t(
    '扫码联系销售',
    'Scan to email our sales desk',
    'Scannez pour nous écrire',
    'Escanee para escribirnos',
    'Сканируйте, чтобы написать нам',
    'Escaneie para nos escrever',
  ),
  tips: [
    t(
      '工厂直供',
      'Direct from the works',
      'En direct de l’usine',
      'Directo de fábrica',
      'Напрямую с завода',
      'Direto da fábrica',
    ),
    t(
      '现货 48 小时发出',
      'Stock parts ship in 48 hours',
      'Pièces en stock sous 48 h',
      'Stock despachado en 48 h',
      'Отгрузка со склада за 48 часов',
      'Estoque enviado em 48 h',
    ),
    t(
      '每台泵出厂试验',
      'Every pump is tested',
      'Chaque pompe est essayée',
      'Cada bomba se prueba',
      'Каждый насос испытан',
      'Toda bomba é testada',
    ),
  ],
  promo: t(
    '雨季特惠：精选排水泵 88 折',
    'Wet season: 12% off selected dewatering pumps',
    'Saison des pluies : −12 % sur une sélection de pompes',
    'Lluvias: 12 % menos en bombas seleccionadas',
    'Сезон паводков: −12 % на ряд насосов',
    'Chuvas: 12% de desconto em bombas selecionadas',
  ),
  agreement: steps(
    t(
      '本协议为演示文本，不构成任何合同。请勿填写真实的个人或付款信息。',
      'This is demo text and forms no contract. Do not enter real personal or payment details.',
      'Ce texte de démonstration ne forme aucun contrat. Ne saisissez pas de vraies données personnelles ou bancaires.',
      'Este texto de demostración no constituye un contrato. No ingrese datos personales ni de pago reales.',
      'Это демонстрационный текст, а не договор. Не вводите настоящие личные и платёжные данные.',
      'Este texto de demonstração não constitui contrato. Não informe dados pessoais ou de pagamento reais.',
    ),
    t(
      '账号仅面向企业。资料审核通过后方可查看价格并下单。',
      'Accounts are for businesses. You can see prices and order once we have checked your company’s details.',
      'Les comptes sont réservés aux entreprises. Prix et commandes sont ouverts après vérification de votre société.',
      'Las cuentas son para empresas. Podrá ver precios y pedir cuando hayamos verificado los datos de su empresa.',
      'Аккаунты предназначены для компаний. Цены и заказы доступны после проверки данных.',
      'As contas são para empresas. Preços e pedidos são liberados após a verificação dos dados.',
    ),
    t(
      '价格仅适用于您所在的市场，并应予以保密。',
      'Prices apply to your market and are confidential.',
      'Les prix valent pour votre marché et sont confidentiels.',
      'Los precios rigen para su mercado y son confidenciales.',
      'Цены действуют для вашего рынка и конфиденциальны.',
      'Os preços valem para o seu mercado e são confidenciais.',
    ),
    t(
      '您的资料仅用于账号审核、订单履行和售后服务。',
      'Your details are used only to check the account, fill orders and give after-sale service.',
      'Vos données servent uniquement à vérifier le compte, traiter les commandes et assurer l’après-vente.',
      'Sus datos se usan solo para verificar la cuenta, atender pedidos y dar servicio posventa.',
      'Ваши данные нужны только для проверки аккаунта, выполнения заказов и сервиса.',
      'Seus dados servem apenas para verificar a conta, atender pedidos e prestar pós-venda.',
    ),
  ),
  demo: { password: DEMO_PASSWORD, accounts: Object.values({ ...ACCOUNTS, ...COMPANY_MEMBERS }) },
});
