import { isMarkup } from '../../../blocks/kit/is-markup';

/** The elements that the visual editor keeps. */
const SIMPLE = /^(p|br|hr|h[1-6]|b|strong|i|em|u|s|del|a|ul|ol|li|blockquote|pre|code|span|div)$/i;

export const isSimpleMarkup = (text: string): boolean =>
  [...text.matchAll(/<([a-z][\w-]*)/gi)].every(([, tag = '']) => SIMPLE.test(tag));

/** Plain text keeps its line breaks and its signs. */
export function asMarkup(text: string): string {
  if (!text || isMarkup(text)) return text;
  return `<p>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replace(/\r?\n/g, '<br>')}</p>`;
}
