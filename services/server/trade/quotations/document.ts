import { and, eq } from 'drizzle-orm';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { formatInAllLanguages } from '../../platform/messages';
import type { Account } from '../../schema/people/accounts';
import type { DocumentContent } from '../../schema/trade/document-content';
import { quotationRevisions, quotations, type Quotation } from '../../schema/trade/quotations';
import { documentLine } from '../documents/content';
import { quotationCode } from '../orders/codes';
import { readableBy } from './find';
import { linesIn, totalsOf } from './totals';

/** A sheet that can no longer be accepted says so, since it may be passed on as if it could. */
function statusNoteKey({ revision, state }: Quotation, printed: number): string {
  if (printed < revision) return 'quotation.sheet.superseded';
  return state === 'withdrawn' || state === 'declined'
    ? 'quotation.sheet.void'
    : 'quotation.sheet.conditions';
}

export async function quotationDocument(revisionId: number, reader: Account): Promise<DocumentContent> {
  const [row] = await db()
    .select({ quotation: quotations, revision: quotationRevisions })
    .from(quotationRevisions)
    .innerJoin(quotations, eq(quotations.id, quotationRevisions.quotationId))
    .where(and(eq(quotationRevisions.id, revisionId), readableBy(reader)));
  const { quotation, revision } = found(row, 'quotation.notFound');
  const { terms, number } = revision;
  const { freight, tax, payable } = totalsOf(terms).breakdown;
  return {
    ...revision.parties,
    kind: 'quotation',
    number: `${quotationCode(quotation.id)}-${number}`,
    issuedAt: revision.createdAt.getTime(),
    validUntil: revision.validUntil.getTime(),
    purchaseOrderNumber: quotation.purchaseOrderNumber,
    address: terms.address ?? undefined,
    exWorks: terms.shops.every((shop) => shop.exWorks),
    bank: undefined,
    taxTerms: terms.taxTerms,
    lines: linesIn(terms).map((line) => documentLine(line)),
    consignments: terms.shops.map(({ shopName, exWorks, lines }) => ({
      shopName,
      exWorks,
      lineCount: lines.length,
    })),
    totals: { discount: 0, freight, tax, payable },
    notes: [
      formatInAllLanguages(statusNoteKey(quotation, number), { revision: quotation.revision }),
      terms.note,
    ],
  };
}
