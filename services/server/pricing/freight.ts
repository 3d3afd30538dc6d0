import type { Translations } from '../../../i18n/languages';
import type { FREIGHT_KINDS } from '../../contract/staff-catalogue';
import { sumOf } from './shares';

export type FreightKind = (typeof FREIGHT_KINDS)[number];

/** `firstUnits` cost `firstCharge`, and each further `stepUnits` begun costs `stepCharge`: pieces or grams. */
export interface FreightRate {
  country: string;
  /** Empty: the whole country. */
  regions: readonly string[];
  firstUnits: number;
  firstCharge: number;
  stepUnits: number;
  stepCharge: number;
}

export interface FreightTemplate {
  id: number;
  name: Translations;
  kind: FreightKind;
  rates: readonly FreightRate[];
}

export interface Destination {
  country: string;
  region: string;
}

export interface Parcel {
  quantity: number;
  /** Of one unit. */
  weightGrams: number;
}

export interface Freight {
  template: FreightTemplate;
  charge: number;
}

/** Buyers type regions freely outside China, so case, accents and spacing must not matter. */
export const folded = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

function rateFor({ rates }: FreightTemplate, { country, region }: Destination): FreightRate | undefined {
  const national = rates.filter((rate) => rate.country === country);
  return (
    national.find((rate) => rate.regions.some((name) => folded(name) === folded(region))) ??
    national.find((rate) => rate.regions.length === 0)
  );
}

function chargeFor(kind: FreightKind, rate: FreightRate, parcels: readonly Parcel[]): number {
  if (kind === 'free') return 0;
  const units = sumOf(parcels, (parcel) => parcel.quantity * (kind === 'weight' ? parcel.weightGrams : 1));
  const steps = Math.ceil(Math.max(0, units - rate.firstUnits) / rate.stepUnits);
  return rate.firstCharge + steps * rate.stepCharge;
}

/** The dearest of the shop's templates that reach the destination. None means ex works, never free delivery. */
export function freightFor(
  templates: readonly FreightTemplate[],
  destination: Destination,
  parcels: readonly Parcel[],
): Freight | undefined {
  return templates
    .flatMap((template) => {
      const rate = rateFor(template, destination);
      return rate ? [{ template, charge: chargeFor(template.kind, rate, parcels) }] : [];
    })
    .toSorted((a, b) => b.charge - a.charge)[0];
}
