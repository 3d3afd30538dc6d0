/** A field's path in a form's values, such as `variants.0.stock`. */
export const pathTo = (parent: string, key: string | number): string =>
  parent ? `${parent}.${key}` : String(key);
