import { X } from 'lucide-react';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { IconButton } from '../../../blocks/kit/ui/button';
import { tone } from '../../../blocks/kit/theme/tones.css';
import { useText } from '../../../i18n';
import { demoStripDismissedAtom, useAtom, useEnvironment } from '../../../services/client';
import { STAFF_PATH, WORKBENCH_URL } from '../../shared/paths/shell-paths';
import * as css from './strips.css';

export function DemoStrip() {
  const t = useText();
  const { demo } = useEnvironment().settings;
  const [dismissed, setDismissed] = useAtom(demoStripDismissedAtom);
  if (!demo || dismissed) return null;

  return (
    <div className={tone.accent}>
      <div className={css.row}>
        <p className={css.words}>
          <span className={css.wideOnly}>{t('shell.demo')}</span>
          <a href={WORKBENCH_URL} className={css.link}>
            {t('shell.demo.workbench')}
          </a>
          <Anchor href={STAFF_PATH} className={css.link}>
            {t('shell.staffDesk')}
          </Anchor>
        </p>
        <IconButton icon={X} size="sm" label={t('shell.demo.dismiss')} onClick={() => setDismissed(true)} />
      </div>
    </div>
  );
}
