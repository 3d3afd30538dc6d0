import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { ProductEntry } from '../model/entries';
import type { FileRow } from './identify-rows';
import { similarityKey } from '../format/similar-numbers';
import { codeKey, type StoredParts } from '../model/stored-parts';
import type { Branch } from '../model/shops-and-categories';

interface Claim {
  partNumber: string;
  code: string;
  row: number;
}

/** The part numbers that a file adds. Each must be new in its shop, and not just another spelling. */
export class NewPartNumbers {
  private readonly claims = new Map<Branch | undefined, Map<string, Claim>>();

  constructor(private readonly stored: StoredParts) {}

  /** Returns why the row cannot have its number. */
  claim(
    { shop, product: { code } }: ProductEntry,
    { partNumber, number: row }: FileRow,
  ): CellFault | undefined {
    const inShop = this.claims.get(shop) ?? new Map<string, Claim>();
    const key = similarityKey(partNumber);
    const earlier = inShop.get(key);
    this.claims.set(shop, inShop.set(key, earlier ?? { partNumber, code, row }));

    const sameEarlier = earlier && codeKey(earlier.partNumber) === codeKey(partNumber) ? earlier : undefined;
    const holder = sameEarlier ?? this.stored.numbered(partNumber).find(({ shopId }) => shopId === shop?.id);
    if (holder) return new CellFault('import.numberTaken', { partNumber, product: holder.code });

    // Without a product code of its own, the right spelling would have found the part in any shop.
    const isAnyShop = codeKey(code) === codeKey(partNumber);
    const twin = this.stored.similarTo(partNumber).find(({ shopId }) => isAnyShop || shopId === shop?.id);
    if (twin) return new CellFault('import.nearStored', { partNumber, other: twin.partNumber });
    return (
      earlier && new CellFault('import.nearRow', { partNumber, other: earlier.partNumber, row: earlier.row })
    );
  }
}
