import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import type { MediaPlace } from '../../../contract/staff/media';
import { counter, id, instant } from '../../platform/database/columns';
import { files } from '../people/files';
import { products, skus } from './products';

/** A file that was uploaded for the catalogue. A row here does not keep it from being removed as unused. */
export const mediaUploads = pgTable(
  'media_uploads',
  {
    /** A hash of the name and the bytes as they were sent, by which a second upload is recognised. */
    id: text().primaryKey(),
    file: text()
      .notNull()
      .references(() => files.name, { onDelete: 'cascade' }),
    /** Its name on the uploader's computer. */
    name: text().notNull(),
    /** When it was last uploaded. Null once staff have confirmed it. */
    stagedAt: instant(),
  },
  (table) => [index().on(table.file)],
);

/** The upload that a file name stands for: the latest that staff confirmed under it. */
export const mediaNames = pgTable(
  'media_names',
  {
    /** As `nameKey` gives it. A file that was matched by its folder has that in front. */
    key: text().primaryKey(),
    uploadId: text()
      .notNull()
      .references(() => mediaUploads.id, { onDelete: 'cascade' }),
  },
  (table) => [index().on(table.uploadId)],
);

/** A file that a catalogue file named before it was uploaded. Buyers see nothing of it. */
export const awaitedFiles = pgTable(
  'awaited_files',
  {
    id: id(),
    productId: integer()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    /** Set for a variant's own picture. */
    skuId: integer().references(() => skus.id, { onDelete: 'cascade' }),
    place: text().$type<MediaPlace>().notNull(),
    /** Its index in that place's list. */
    position: counter(),
    name: text().notNull(),
    /** `nameKey(name)`. */
    key: text().notNull(),
  },
  (table) => [index().on(table.productId), index().on(table.key)],
);
