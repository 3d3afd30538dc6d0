import { browsing } from 'virtual:catalogues';
import { tone } from '../../../blocks/kit/theme/tones.css';
import { sessionAtom, useAtomValue, useUser } from '../../../services/client';
import { AuditStatus } from '../../../services/contract/states';
import { Lazy } from '../../shared/loading/lazy';
import { lazyView } from '../../shared/loading/lazy-view';
import * as css from './strips.css';

// Most visits never show this text, so it is lazy. The strip holds its place meanwhile.
const explanation = lazyView(() => import('./audit-explanation'), [browsing]);

/** Tells a signed-in buyer who sees no prices why that is, and what happens next. */
export function AuditNotice() {
  const session = useAtomValue(sessionAtom);
  const { data: user } = useUser();
  if (!session || session.auditStatus === AuditStatus.approved || user?.ifStaff) return null;

  const isRejected = session.auditStatus === AuditStatus.rejected;
  return (
    <div role="status" className={isRejected ? tone.danger : tone.warning}>
      <div className={css.row}>
        <Lazy view={explanation} props={{ isRejected }} />
      </div>
    </div>
  );
}
