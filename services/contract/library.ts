// `volute/contract`: what a plugin's endpoints are declared with. docs/plugins.md describes it.
export { Code } from './codes';
export * as canvasApi from './content/canvas';
export { endpoint, request, staffEndpoint, type Endpoint, type ParamsOf, type ReplyOf } from './endpoint';
export * as param from './params';
export { productFields } from './shapes';
export * as wire from './wire';

// The calls behind a desk form.
export { deleteEndpoint, listEndpoint, record, recordParam, saveEndpoint, texts } from './staff/editable';
