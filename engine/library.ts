// `volute/engine`, as other projects import it. docs/plugins.md describes it.
export * from './index';
export { checkCanvas, checkForPublishing, decodeCanvasFile } from './check';
export { canvasJsonSchema } from './json-schema';
