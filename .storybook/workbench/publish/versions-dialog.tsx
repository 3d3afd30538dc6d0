import { useState } from 'react';
import { Badge } from '../../../blocks/kit/badge';
import { Button } from '../../../blocks/kit/button';
import { ConfirmButton } from '../../../blocks/kit/confirm-button';
import { Dialog, DialogActions } from '../../../blocks/kit/dialog';
import { Loaded } from '../../../blocks/kit/loaded';
import { oneLine } from '../../../blocks/kit/text.css';
import { useToast } from '../../../blocks/kit/toast';
import { useText } from '../../../i18n';
import { useApi } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getVersions, restoreVersion } from '../../../services/contract/publishing';
import { hasChanges } from '../document/draft';
import { entry, grow, tightStack } from '../layout.css';
import { useOpener } from '../open/use-opener';
import { useCanvases, useChange, useLoadDraft, type CanvasDialogProps } from './use-canvases';
import { usePlaceNames } from './use-place-names';
import { VersionStamp } from './version-stamp';

const PAGE_SIZE = 20;

export function VersionsDialog({ canvas, onClose }: CanvasDialogProps) {
  const t = useText();
  const toast = useToast();
  const change = useChange();
  const loadDraft = useLoadDraft();
  const { draft, open } = useOpener();
  const markets = usePlaceNames().served(canvas, useCanvases().canvases);
  const [page, setPage] = useState(1);
  const { canvasId, version: latest } = canvas;
  const versions = useApi(request(getVersions, { canvasId, page, pageSize: PAGE_SIZE }));
  const total = versions.data?.total ?? 0;

  async function restore(version: number) {
    const restored = await change(request(restoreVersion, { canvasId, version, baseVersion: latest }));
    toast.success(t('editor.versions.restored', { version }));
    // The editor follows, unless that would cost somebody's work.
    if (draft?.origin?.canvasId === canvasId && !hasChanges(draft)) open(await loadDraft(restored));
  }

  const look = (version: number) =>
    void loadDraft(canvas, version === latest ? undefined : version).then(open, toast.error);

  return (
    <Dialog title={t('editor.versions.title', { name: canvas.name })} size="lg" onClose={onClose}>
      <Loaded compact state={versions}>
        {({ list }) => (
          <ul className={tightStack}>
            {list.map(({ name, ...stamp }) => (
              <li key={stamp.version} className={entry}>
                <div className={grow}>
                  <p className={oneLine}>{name}</p>
                  <VersionStamp {...stamp} />
                </div>
                <Button variant="ghost" size="sm" onClick={() => look(stamp.version)}>
                  {t('editor.versions.open')}
                </Button>
                {stamp.version === latest && canvas.published ? (
                  <Badge tone="success">{t('editor.versions.live')}</Badge>
                ) : (
                  <ConfirmButton
                    size="sm"
                    label={t('editor.versions.restore')}
                    question={t('editor.versions.question', { version: stamp.version })}
                    onConfirm={() => restore(stamp.version)}
                  >
                    {t('editor.versions.detail')} {markets && t('editor.publish.affects', { markets })}
                  </ConfirmButton>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {total > PAGE_SIZE && (
        <DialogActions>
          <Button variant="secondary" disabled={page === 1} onClick={() => setPage(page - 1)}>
            {t('editor.versions.newer')}
          </Button>
          <Button variant="secondary" disabled={page * PAGE_SIZE >= total} onClick={() => setPage(page + 1)}>
            {t('editor.versions.older')}
          </Button>
        </DialogActions>
      )}
    </Dialog>
  );
}
