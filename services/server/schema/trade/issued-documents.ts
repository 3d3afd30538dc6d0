import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { DocumentContent } from './document-content';

/** The last number that each series has used. Unlike a sequence, it goes back when a transaction does. */
export const documentSeries = pgTable('document_series', {
  prefix: text().primaryKey(),
  lastNumber: integer().notNull(),
});

/** A packing list, invoice or credit note as it was issued. A trigger refuses to change or delete a row. */
export const issuedDocuments = pgTable('issued_documents', {
  number: text().primaryKey(),
  content: jsonb().$type<DocumentContent>().notNull(),
});
