import { ScrollText, type LucideIcon } from 'lucide-react';
import { screens, staff } from 'virtual:catalogues';
import { lazyView, type ImportView, type LazyView } from '../routing/lazy-view';

export interface Section {
  /** The route is `/staff/<name>`. */
  name: string;
  /** A message key: the link, and the heading that the desk draws above the view. */
  label: string;
  icon: LucideIcon;
  view: LazyView<object>;
}

const section = (name: string, label: string, icon: LucideIcon, load: ImportView<object>): Section => ({
  name,
  label,
  icon,
  view: lazyView(load, [screens, staff]),
});

/** The desk's menu. Each section's module draws it with its default export. */
export const SECTION_GROUPS: readonly { label: string; sections: readonly Section[] }[] = [
  {
    label: 'staff.group.trade',
    sections: [],
  },
  {
    label: 'staff.group.catalogue',
    sections: [],
  },
  {
    label: 'staff.group.mall',
    sections: [section('log', 'staff.log', ScrollText, () => import('./sections/log'))],
  },
];
