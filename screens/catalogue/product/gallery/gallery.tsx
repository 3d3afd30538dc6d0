import { ZoomIn } from 'lucide-react';
import { useState } from 'react';
import { Picture } from '../../../../blocks/kit/media/picture';
import { useText } from '../../../../i18n';
import type { ChosenSku } from '../selection/specification';
import { PictureViewer } from '../../../shared/pictures/picture-viewer';
import { Thumbnails } from '../../../shared/pictures/thumbnails';
import * as css from './gallery.css';

/** Shows the product's pictures, starting with the chosen sku's. */
export function Gallery({ product, sku }: ChosenSku) {
  const t = useText();
  const pictures = [...new Set([sku.image || product.image, ...product.images])].filter(Boolean);
  const [shown, setShown] = useState(0);
  const [enlarged, setEnlarged] = useState(false);

  return (
    <div className={css.gallery}>
      <button
        type="button"
        aria-label={t('product.pictures.enlarge')}
        disabled={pictures.length === 0}
        className={css.stage}
        onClick={() => setEnlarged(true)}
      >
        <Picture
          src={pictures[shown]}
          alt={product.productName}
          fit="contain"
          priority
          className={css.picture}
        />
        {pictures.length > 0 && <ZoomIn size={32} className={css.zoom} />}
      </button>
      {pictures.length > 1 && <Thumbnails pictures={pictures} current={shown} onSelect={setShown} />}
      {enlarged && (
        <PictureViewer
          title={product.productName}
          pictures={pictures}
          current={shown}
          onSelect={setShown}
          onClose={() => setEnlarged(false)}
        />
      )}
    </div>
  );
}
