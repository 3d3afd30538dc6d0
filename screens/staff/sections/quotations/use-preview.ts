import { useEffect, useState } from 'react';
import { useApi } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { previewQuotationDraft, type QuotationDraft } from '../../../../services/contract/staff/quotations';

const TYPING_PAUSE_MS = 400;

/** Has the server work the draft out whenever typing pauses. `isCurrent` is false while the figures lag behind. */
export function usePreview(draft: QuotationDraft) {
  const [asked, setAsked] = useState(draft);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (previewQuotationDraft.params.safeParse(draft).success) setAsked(draft);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  const { data, error } = useApi(request(previewQuotationDraft, asked), { keepPreviousData: true });
  return { preview: data, error, isCurrent: asked === draft };
}
