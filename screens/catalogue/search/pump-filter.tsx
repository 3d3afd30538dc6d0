import { useApi, useCapability, useQuery } from '../../../services/client';
import { Feature } from '../../../services/contract/site/capabilities';
import { request } from '../../../services/contract/endpoint';
import { getPumpModels } from '../../../services/contract/catalogue/fitment';
import { PumpSelect } from '../listing/pump-select';
import * as css from './pump-filter.css';

/** Narrows a search to the parts that fit one pump. */
export function PumpFilter() {
  const query = useQuery();
  const { data: pumps = [] } = useApi(useCapability(Feature.spareParts) ? request(getPumpModels) : undefined);
  if (pumps.length === 0) return null;
  return (
    <PumpSelect
      pumps={pumps}
      pumpId={query.id('pumpId')}
      className={css.pumpFilter}
      onChange={(pumpId) => query.set({ pumpId, page: undefined })}
    />
  );
}
