import { eq, sql } from 'drizzle-orm';
import { extensionOf, mediaKindOf } from '../../../contract/staff/media';
import type { Viewer } from '../../people/accounts/viewer';
import { FILE_PATH } from '../../people/uploads/files';
import { db } from '../../platform/context';
import { mediaUploads } from '../../schema/catalogue/media';
import { productDocuments } from '../../schema/catalogue/parts';
import { products } from '../../schema/catalogue/products';

const KIND_NAMES = { datasheet: 'document.datasheet', manual: 'document.manual', cad: 'document.cad' };

/** A product's downloads, with its CAD files last. An upload's address is random, so each gets a name to be saved under. */
export async function listDocuments(productId: number, viewer: Viewer) {
  const { kind, url, title, id } = productDocuments;
  const rows = await db()
    .select({ kind, url, title, code: products.code, uploadedAs: mediaUploads.name })
    .from(productDocuments)
    .innerJoin(products, eq(products.id, productDocuments.productId))
    .leftJoin(mediaUploads, eq(mediaUploads.file, sql`replace(${url}, ${FILE_PATH}, '')`))
    .where(eq(productDocuments.productId, productId))
    .orderBy(sql`${kind} = 'cad'`, kind, id);

  return rows.map((row) => {
    const extension = mediaKindOf(row.url) ? extensionOf(row.url) : '';
    const isCad = mediaKindOf(row.url) === 'cad';
    const kindName = viewer.formatMessage(KIND_NAMES[row.kind]);
    // A picture is stored in another format than it was sent in.
    const ownName = row.uploadedAs && extensionOf(row.uploadedAs) === extension ? row.uploadedAs : '';
    const hasSiblings = rows.some((other) => other !== row && other.kind === row.kind);
    const detail = (hasSiblings && ownName) || (isCad ? extension.toUpperCase() : '');
    return {
      title: viewer.translate(row.title) || (detail ? `${kindName} (${detail})` : kindName),
      url: row.url,
      fileName: ownName || (isCad ? `${row.code}.${extension}` : ''),
    };
  });
}
