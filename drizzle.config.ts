import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'postgresql',
  schema: './services/server/*/tables.ts',
  out: './services/server/database/migrations',
  casing: 'snake_case',
});
