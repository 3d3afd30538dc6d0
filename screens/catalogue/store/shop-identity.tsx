import { MapPin } from 'lucide-react';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { Picture } from '../../../blocks/kit/media/picture';
import { cx } from '../../../blocks/kit/theme/class-names';
import { paths } from '../../../engine/links/paths';
import type { ShopProfile } from '../../../services/contract/catalogue/shops';
import * as css from './shop-identity.css';

interface ShopIdentityProps {
  shop: Pick<ShopProfile, 'shopId' | 'shopName' | 'shopLogo' | 'shopBrief' | 'shopAdress'>;
  /** Use `h1` on the shop's own page. With `h2`, the name links to that page. */
  as: 'h1' | 'h2';
}

export function ShopIdentity({ shop, as: Name }: ShopIdentityProps) {
  return (
    <div className={cx(css.identity, Name === 'h1' && css.banner)}>
      <div className={css.heading}>
        <Picture src={shop.shopLogo} alt="" fit="contain" className={css.logo} />
        <Name className={css.name[Name]}>
          {Name === 'h1' ? shop.shopName : <Anchor href={paths.store(shop.shopId)}>{shop.shopName}</Anchor>}
        </Name>
      </div>
      {shop.shopBrief && <p className={css.brief}>{shop.shopBrief}</p>}
      {shop.shopAdress && (
        <p className={css.address}>
          <MapPin size={14} className={css.pin} />
          {shop.shopAdress}
        </p>
      )}
    </div>
  );
}
