import { Copy, ExternalLink } from 'lucide-react';
import { Dialog, DialogActions } from '../../../blocks/kit/forms/dialog';
import { TextField } from '../../../blocks/kit/forms/field';
import { Button, ButtonLink } from '../../../blocks/kit/ui/button';
import { Callout } from '../../../blocks/kit/ui/callout';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { useText } from '../../../i18n';
import { usePublicAddress } from '../../../services/client/use-public-address';
import type { ParamsOf } from '../../../services/contract/endpoint';
import type { getPublicPath } from '../../../services/contract/site/public-pages';
import { useCopy } from '../../shared/forms/use-copy';

export type SharedPage = ParamsOf<typeof getPublicPath>;

function Address({ address }: { address: string }) {
  const t = useText();
  const copy = useCopy('share.copied', 'share.notCopied');
  return (
    <>
      <TextField
        readOnly
        label={t('share.address')}
        hint={t('share.hint')}
        value={address}
        onFocus={({ target }) => target.select()}
      />
      <DialogActions>
        <ButtonLink variant="secondary" icon={ExternalLink} href={address}>
          {t('share.open')}
        </ButtonLink>
        <Button icon={Copy} onClick={() => void copy(address)}>
          {t('share.copy')}
        </Button>
      </DialogActions>
    </>
  );
}

export default function ShareDialog({ page, onClose }: { page: SharedPage; onClose: () => void }) {
  const t = useText();
  return (
    <Dialog title={t('share.action')} onClose={onClose}>
      <Loaded state={usePublicAddress(page)} compact>
        {(address) => (address ? <Address address={address} /> : <Callout>{t('share.none')}</Callout>)}
      </Loaded>
    </Dialog>
  );
}
