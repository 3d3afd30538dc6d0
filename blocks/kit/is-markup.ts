/** A rich text is HTML if it has a tag or an entity, and otherwise plain text. */
export const isMarkup = (text: string): boolean => /<[a-z!/]|&#?\w+;/i.test(text);
