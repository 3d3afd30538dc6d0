// The staff desk's calls about products, shops and freight. They need `Feature.staffDesk`.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import { UNIT_CODES } from '../catalogue/sales-unit';
import { quantity, someOf } from '../trade/lines';
import * as param from '../params';
import { drawing } from '../catalogue/pump-parts';
import {
  distinct,
  listEndpoint,
  MAX_LEAD_TIME_DAYS,
  prices,
  record,
  deleteEndpoint,
  saveEndpoint,
  recordParam,
  texts,
} from './editable';
import { bool, decimal, int, list, object, price, text } from '../wire';
import { matches, maxDecimals } from './checks';

export const MAX_PRODUCT_PICTURES = 30;
export const MAX_PRODUCT_DOCUMENTS = 20;
export const MAX_CODE_LENGTH = 64;
export const MAX_HOTSPOTS = 500;
export const FREIGHT_KINDS = ['free', 'piece', 'weight'] as const;

const choices = list(object({ id: int, name: text }));

/** What the desk's forms choose from. */
export const getStaffChoices = staffEndpoint(
  'GET',
  '/staff/getChoices',
  'catalogue:read',
  {},
  object({ shops: choices, priceGroups: choices, articleCategories: choices }),
);

const productRecord = record({
  code: text,
  shopId: int,
  categoryId: int,
  name: texts,
  brief: texts,
  description: texts,
  images: list(text),
  drawing,
  datasheets: list(text),
  manuals: list(text),
  cadFiles: list(text),
  onSale: bool,
  variants: list(
    object({
      id: int,
      partNumber: text,
      /** Its option values, such as the material. */
      values: list(texts),
      image: text,
      stock: int,
      stockSeen: int,
      leadTimeDays: int,
      unit: z.literal(UNIT_CODES),
      minQuantity: int,
      packSize: int,
      /** Kilograms. */
      weight: decimal,
      hsCode: text,
      origin: text,
      prices,
      formerPrices: prices,
    }),
  ),
});
export type ProductRecord = z.output<typeof productRecord>;

export const getProductRecords = listEndpoint('product', 'catalogue:read', productRecord);

const documents = z.array(recordParam.picture).check(z.maxLength(MAX_PRODUCT_DOCUMENTS));
const percent = z.number().check(z.gte(0), z.lte(100));
const hotspot = z.object({ position: param.integer(1, 9999), x: percent, y: percent });
const kilograms = z.number().check(z.gte(0), z.lte(2_000_000), maxDecimals(3));
const salesUnit = {
  unit: z.optional(z.literal(UNIT_CODES)),
  minQuantity: z.optional(quantity),
  packSize: z.optional(quantity),
};

/**
 * Changes a product and the variants that are named; `createProduct` or an import makes them. A `stock` equal to `stockSeen`
 * is left as it is now. Any other is refused if the stock is no longer `stockSeen`. A changed price,
 * unit, minimum or pack size needs `prices:write` too, and a changed stock or lead time `stock:write`.
 */
export const saveProduct = saveEndpoint('product', 'catalogue:write', {
  name: recordParam.name,
  brief: recordParam.brief,
  description: recordParam.html,
  /** Left out, it stays as it is. */
  categoryId: z.optional(param.id),
  images: z.array(recordParam.picture).check(z.maxLength(MAX_PRODUCT_PICTURES)),
  drawing: z.object({
    image: recordParam.picture,
    hotspots: z.array(hotspot).check(z.maxLength(MAX_HOTSPOTS)),
  }),
  datasheets: documents,
  manuals: documents,
  /** Left out, they stay as they are. */
  cadFiles: z.optional(documents),
  onSale: z.boolean(),
  variants: distinct(
    z.object({
      id: param.id,
      image: recordParam.picture,
      stock: recordParam.count,
      stockSeen: recordParam.count,
      leadTimeDays: param.integer(0, MAX_LEAD_TIME_DAYS),
      /** Each of these three stays as it is when it is left out. */
      ...salesUnit,
      weight: kilograms,
      hsCode: param.text(20),
      origin: z.string().check(matches(/^(?:[A-Z]{2})?$/)),
      prices: recordParam.amounts,
      formerPrices: recordParam.amounts,
    }),
  ),
});

const MAX_NEW_VARIANTS = 100;

/** A price, unit, minimum or pack size needs `prices:write` too, and stock or a lead time `stock:write`. */
export const createProduct = staffEndpoint(
  'POST',
  '/staff/product/create',
  'catalogue:write',
  {
    /** Blank means the first part number. */
    code: param.text(MAX_CODE_LENGTH),
    shopId: param.id,
    categoryId: param.id,
    name: recordParam.name,
    brief: recordParam.brief,
    description: recordParam.html,
    images: z.array(recordParam.picture).check(z.maxLength(MAX_PRODUCT_PICTURES)),
    onSale: z.boolean(),
    /** What tells several variants apart, such as "Material", in the caller's language. Each has a value of it. */
    optionName: param.text(100),
    variants: someOf(
      z.object({
        partNumber: param.requiredText(MAX_CODE_LENGTH),
        optionValue: param.text(100),
        stock: recordParam.count,
        leadTimeDays: param.integer(0, MAX_LEAD_TIME_DAYS),
        /** Left out, it is sold by the piece, in any quantity. */
        ...salesUnit,
        weight: kilograms,
        prices: recordParam.amounts,
      }),
      MAX_NEW_VARIANTS,
    ),
  },
  object({ id: int }),
);

export const getShopRecords = listEndpoint(
  'shop',
  'catalogue:read',
  record({ code: text, name: texts, brief: texts, address: texts, logo: text, phone: text }),
);

export const saveShop = saveEndpoint('shop', 'catalogue:write', {
  name: recordParam.name,
  brief: recordParam.brief,
  address: recordParam.brief,
  logo: recordParam.picture,
  phone: param.text(50),
});

/** Units are pieces or kilograms, by the template's kind. */
const freightRecord = record({
  shopId: int,
  marketId: int,
  name: texts,
  kind: z.literal(FREIGHT_KINDS),
  rates: list(
    object({
      country: text,
      regions: list(text),
      firstUnits: decimal,
      firstCharge: price,
      stepUnits: decimal,
      stepCharge: price,
    }),
  ),
});
export type FreightRecord = z.output<typeof freightRecord>;

export const getFreightRecords = listEndpoint('freight', 'prices:write', freightRecord);

export const saveFreight = saveEndpoint('freight', 'prices:write', {
  shopId: param.id,
  marketId: param.id,
  name: recordParam.name,
  kind: z.literal(FREIGHT_KINDS),
  rates: someOf(
    z.object({
      country: z.string().check(matches(/^[A-Z]{2}$/)),
      regions: z.array(param.text(100)).check(z.maxLength(200)),
      firstUnits: kilograms,
      firstCharge: param.amount,
      stepUnits: kilograms.check(z.gte(0.001)),
      stepCharge: param.amount,
    }),
    500,
  ),
});

export const deleteFreight = deleteEndpoint('freight', 'prices:write');
