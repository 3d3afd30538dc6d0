import { readdirSync } from 'node:fs';

export const canvasFolder = process.env.CANVAS_DIR ?? '';
if (!canvasFolder) throw new Error('Set CANVAS_DIR to a folder of canvas files.');

export const canvasFiles = readdirSync(canvasFolder).filter((name) => name.endsWith('.json'));
