import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { PartsMessages } from '../../../blocks/kit/parts/parts-messages';
import PartsView from '../../../blocks/kit/parts/parts-view';
import { textLink } from '../../../blocks/kit/theme/text.css';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Button } from '../../../blocks/kit/ui/button';
import { Panel } from '../../../blocks/kit/ui/panel';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useApi, useQuery } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getInstalledPump, type InstalledPump } from '../../../services/contract/trade/installed-pumps';
import { useRoleAllows } from '../../shared/company/use-membership';
import { Fact } from '../../shared/details/facts';
import { DetailPage } from '../../shared/layout/detail-page';
import { stack } from '../../shared/layout/layout.css';
import { MalformedLink } from '../../shared/loading/screen-states';
import { PUMP_ROUTES } from '../../shared/paths/pump-paths';
import * as css from './installed-pumps.css';
import { materialOf } from './material-fields';
import { PumpDialog } from './pump-dialog';
import { PumpOrders } from './pump-orders';

function PumpFacts({ pump }: { pump: InstalledPump }) {
  const t = useText();
  const materials = pump.fitted.map((part) => `${part.productName} · ${materialOf(part)}`);
  return (
    <Panel>
      <dl className={css.facts}>
        <Fact label={t('myPumps.model')}>
          <Anchor
            href={paths.product({ shopId: pump.shopId, productId: pump.productId, skuId: 0 })}
            className={textLink}
          >
            {pump.productName}
          </Anchor>
        </Fact>
        <Fact label={t('myPumps.site')}>{pump.site}</Fact>
        <Fact label={t('myPumps.serialNumber')}>{pump.serialNumber}</Fact>
        <Fact label={t('myPumps.materials')}>{materials.join('\n') || t('myPumps.standard')}</Fact>
      </dl>
    </Panel>
  );
}

function EditButton({ pump }: { pump: InstalledPump }) {
  const t = useText();
  const [editing, setEditing] = useState(false);
  if (!useRoleAllows('order')) return null;
  return (
    <>
      <Button size="sm" variant="secondary" icon={Pencil} onClick={() => setEditing(true)}>
        {t('myPumps.editing')}
      </Button>
      {editing && <PumpDialog pump={pump} onClose={() => setEditing(false)} />}
    </>
  );
}

/** One installed pump: its exploded view in the materials that it has, and what was ordered for it. */
export default function PumpScreen() {
  const t = useText();
  const pumpId = useQuery().id('pumpId');
  const state = useApi(pumpId ? request(getInstalledPump, { pumpId }) : undefined);
  if (!pumpId) return <MalformedLink />;
  return (
    <DetailPage
      title={state.data?.tag ?? t('myPumps.pump')}
      parent={{ label: t('shell.account.pumps'), href: PUMP_ROUTES.all }}
      state={state}
      exists={(pump) => pump.pumpId > 0}
      notFound={t('myPumps.notFound')}
      tools={(pump) => <EditButton pump={pump} />}
    >
      {(pump) => (
        <div className={stack}>
          <PumpFacts pump={pump} />
          <Panel title={t('product.spares')}>
            <PartsMessages height={480}>
              {/* The key drops the choices made in the table when the pump's own materials change. */}
              <PartsView
                key={[pumpId, ...pump.fitted.map(({ skuId }) => skuId)].join()}
                pump={pump.partsList}
                pumpTag={pump.tag}
              />
            </PartsMessages>
          </Panel>
          <PumpOrders pump={pump} />
        </div>
      )}
    </DetailPage>
  );
}
