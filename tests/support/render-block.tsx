import { loadView, parseCanvas, createRegistry } from '../../engine';
import { MallCanvas } from '../../blocks/mall-canvas';
import { renderInMall } from './render';

/**
 * Draws raw content through the real parse and render path, with the view's code already loaded.
 * Takes the options of `renderInMall`, plus `page` and `type` (an alias). Also gives the parsed `block`.
 */
export async function renderBlock(definition, componentContent, options = {}) {
  const { page = { kind: 'home' }, type = definition.type, language = 'en', ...mall } = options;
  const { blocks } = parseCanvas([{ type, componentContent }], {
    registry: createRegistry([definition]),
    language,
  });
  await loadView(definition);
  const view = await renderInMall(<MallCanvas blocks={blocks} page={page} />, { language, ...mall });
  return { ...view, block: blocks[0], wrapper: view.container.querySelector('[data-block]') };
}
