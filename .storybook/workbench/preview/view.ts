import { createContext } from 'react';

export const WIDTHS = { desktop: 1280, tablet: 768, phone: 390 };

export interface View {
  width: number;
  /** Otherwise the page is drawn whole and works as it will for buyers. */
  isEditing: boolean;
}

export const ViewContext = createContext<
  View & { frame?: Document; onFrame?: (frame: Document | undefined) => void }
>({
  width: WIDTHS.desktop,
  isEditing: true,
});
