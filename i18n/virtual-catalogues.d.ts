declare module 'virtual:catalogues' {
  type Source = import('./catalogue').CatalogueSource;
  export const core: Source;
  export const browsing: Source;
  export const screens: Source;
  export const parts: Source;
  export const server: Source;
  export const staff: Source;
  export const editor: Source;
}
