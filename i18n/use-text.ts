import { useCallback } from 'react';
import { useIntl } from 'react-intl';

export type TextValues = Record<string, string | number | Date>;
export type Text = (key: string, values?: TextValues) => string;

/** Write keys out in full: the catalogue test finds missing and unused ones by searching the source. */
export function useText(): Text {
  const intl = useIntl();
  return useCallback((id, values) => intl.formatMessage({ id }, values), [intl]);
}
