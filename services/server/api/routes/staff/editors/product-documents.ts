// A product's exploded view and documents, as part of its record at the desk.
import { eq } from 'drizzle-orm';
import type { ProductRecord } from '../../../../../contract/staff/catalogue';
import { db } from '../../../../platform/context';
import { inIds } from '../../../../platform/queries/conditions';
import { productDocuments, pumpDrawings, type DocumentKind } from '../../../../schema/catalogue/parts';

type Documents = Pick<ProductRecord, 'drawing' | 'datasheets' | 'manuals' | 'cadFiles'>;

const documentsOf = (productIds: number[]) =>
  db()
    .select()
    .from(productDocuments)
    .where(inIds(productDocuments.productId, productIds))
    .orderBy(productDocuments.id);

export async function readDocuments(productIds: number[]): Promise<(productId: number) => Documents> {
  const drawings = await db().select().from(pumpDrawings).where(inIds(pumpDrawings.pumpId, productIds));
  const documents = await documentsOf(productIds);
  return (id) => {
    const urlsOf = (wanted: string) =>
      documents.filter(({ productId, kind }) => productId === id && kind === wanted).map(({ url }) => url);
    return {
      drawing: drawings.find(({ pumpId }) => pumpId === id) ?? { image: '', hotspots: [] },
      datasheets: urlsOf('datasheet'),
      manuals: urlsOf('manual'),
      cadFiles: urlsOf('cad'),
    };
  };
}

export async function writeDocuments(
  { id: productId, ...current }: ProductRecord,
  {
    drawing,
    datasheets,
    manuals,
    cadFiles = current.cadFiles,
  }: Omit<Documents, 'cadFiles'> & Partial<Documents>,
): Promise<void> {
  await db().delete(pumpDrawings).where(eq(pumpDrawings.pumpId, productId));
  // Hotspots go with a picture that is removed, and stay while an import's picture is awaited.
  if (drawing.image || (!current.drawing.image && drawing.hotspots.length > 0))
    await db()
      .insert(pumpDrawings)
      .values({ ...drawing, pumpId: productId });

  const titles = new Map((await documentsOf([productId])).map(({ url, title }) => [url, title]));
  const rowsOf = (kind: DocumentKind, urls: string[]) =>
    urls.filter(Boolean).map((url) => ({ productId, kind, url, title: titles.get(url) ?? {} }));
  const rows = [...rowsOf('datasheet', datasheets), ...rowsOf('manual', manuals), ...rowsOf('cad', cadFiles)];
  await db().delete(productDocuments).where(eq(productDocuments.productId, productId));
  if (rows.length > 0) await db().insert(productDocuments).values(rows);
}
