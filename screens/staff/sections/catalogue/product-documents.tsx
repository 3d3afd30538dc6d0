import { Crosshair } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../../blocks/kit/ui/button';
import { fieldPair } from '../../../../blocks/kit/forms/field.css';
import { HotspotBoard } from '../../../../blocks/parts-diagram/hotspot-board';
import { useText } from '../../../../i18n';
import { useApi } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { getPumpParts } from '../../../../services/contract/catalogue/pump-parts';
import { MAX_PRODUCT_DOCUMENTS, type ProductRecord } from '../../../../services/contract/staff/catalogue';
import { FilesInput, PictureInput } from '../../form/picture-inputs';
import type { Slot } from '../../form/slot';
import { CadFilesInput } from './cad-files-input';

function Hotspots({ productId, drawing }: { productId: number; drawing: Slot<ProductRecord['drawing']> }) {
  const t = useText();
  const [isPlacing, setPlacing] = useState(false);
  const parts = useApi(isPlacing ? request(getPumpParts, { productId }) : undefined).data?.parts;
  return parts ? (
    <HotspotBoard
      drawing={drawing.value}
      parts={parts}
      onChange={(hotspots) => drawing.at('hotspots').set(hotspots)}
      onDone={() => setPlacing(false)}
    />
  ) : (
    <Button variant="secondary" icon={Crosshair} onClick={() => setPlacing(true)}>
      {t('hotspots.place')}
    </Button>
  );
}

/** Edits a product's documents and, for a pump, its exploded view. */
export function ProductDocuments({ product }: { product: Slot<ProductRecord> }) {
  const t = useText();
  const drawing = product.at('drawing');
  return (
    <>
      <div className={fieldPair}>
        <FilesInput
          acceptPdf
          label={t('staff.products.datasheets')}
          max={MAX_PRODUCT_DOCUMENTS}
          slot={product.at('datasheets')}
        />
        <FilesInput
          acceptPdf
          label={t('staff.products.manuals')}
          max={MAX_PRODUCT_DOCUMENTS}
          slot={product.at('manuals')}
        />
      </div>
      <CadFilesInput slot={product.at('cadFiles')} />
      <PictureInput
        label={t('staff.products.drawing')}
        hint={t('staff.products.drawingHint')}
        slot={drawing.at('image')}
      />
      {drawing.value.image && <Hotspots productId={product.value.id} drawing={drawing} />}
    </>
  );
}
