import { Anchor } from '../../blocks/kit/anchor';
import { Callout } from '../../blocks/kit/callout';
import { textLink } from '../../blocks/kit/text.css';
import { paths } from '../../engine/links/paths';
import { useText } from '../../i18n';
import { useApi, useCapability } from '../../services/client';
import { Feature } from '../../services/contract/capabilities';
import { request } from '../../services/contract/endpoint';
import { getReplacement } from '../../services/contract/fitment';
import * as css from './spares.css';

/** Says so when the keyword is a superseded part number, and leads to its replacement. */
export function SupersededNote({ partNumber }: { partNumber: string }) {
  const t = useText();
  const isAsked = useCapability(Feature.spareParts) && partNumber;
  const { data: replacement } = useApi(isAsked ? request(getReplacement, { partNumber }) : undefined);
  if (!replacement?.skuId) return null;
  return (
    <Callout role="status" className={css.superseded}>
      {t('results.superseded', { old: replacement.superseded, replacement: replacement.SKU })}{' '}
      <Anchor href={paths.product(replacement)} className={textLink}>
        {replacement.productName}
      </Anchor>
    </Callout>
  );
}
