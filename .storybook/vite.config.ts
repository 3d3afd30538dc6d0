import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { catalogues } from '../i18n/build/vite-plugin.ts';

export default defineConfig({
  plugins: [react(), vanillaExtractPlugin(), catalogues()],
});
