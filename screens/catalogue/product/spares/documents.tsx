import { FileDown } from 'lucide-react';
import { buttonClass } from '../../../../blocks/kit/ui/button';
import { safeAddress } from '../../../../engine/fields/urls';
import { useText } from '../../../../i18n';
import { useApi, useCapability } from '../../../../services/client';
import { Feature } from '../../../../services/contract/site/capabilities';
import { getDocuments } from '../../../../services/contract/catalogue/documents';
import { request } from '../../../../services/contract/endpoint';
import { LabelledRow } from '../layout/labelled-row';

export function Documents({ productId }: { productId: number }) {
  const t = useText();
  const isOffered = useCapability(Feature.productDocuments);
  const { data = [] } = useApi(isOffered ? request(getDocuments, { productId }) : undefined);
  const documents = data.filter(({ url }) => safeAddress(url));
  if (documents.length === 0) return null;
  return (
    <LabelledRow label={t('product.documents')}>
      {documents.map(({ title, url, fileName }, index) => (
        // Browsers ignore `download` on another origin, where the file opens in a new tab instead.
        <a
          key={index}
          href={url}
          download={fileName}
          target="_blank"
          rel="noopener noreferrer"
          className={buttonClass({ variant: 'secondary', size: 'sm' })}
        >
          <FileDown size={16} />
          {title}
        </a>
      ))}
    </LabelledRow>
  );
}
