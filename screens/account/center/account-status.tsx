import { Badge } from '../../../blocks/kit/ui/badge';
import { muted } from '../../../blocks/kit/theme/text.css';
import type { Tone } from '../../../blocks/kit/theme/tones.css';
import { useText } from '../../../i18n';
import { sessionAtom, useAtomValue } from '../../../services/client';
import type { User } from '../../../services/contract/people/user';
import { AuditStatus } from '../../../services/contract/states';
import { Fact, Facts } from '../../shared/details/facts';
import * as css from './account.css';

const UNAUDITED = { tone: 'warning', label: 'profile.audit.unaudited' } as const;
const AUDIT_BADGES: Record<number, { tone: Tone; label: string }> = {
  [AuditStatus.approved]: { tone: 'success', label: 'profile.audit.approved' },
  [AuditStatus.rejected]: { tone: 'danger', label: 'profile.audit.rejected' },
};

/** Shows the read-only part of the profile. */
export function AccountStatus({ user }: { user: User }) {
  const t = useText();
  const session = useAtomValue(sessionAtom);
  const audit = (session && AUDIT_BADGES[session.auditStatus]) ?? UNAUDITED;
  const points = user.nextLevelGrowth - user.growth;
  return (
    <div className={css.standing}>
      <Facts>
        <Fact label={t('profile.audit')}>
          <Badge tone={audit.tone}>{t(audit.label)}</Badge>
        </Fact>
        <Fact label={t('profile.audit.reason')}>{user.rejectReason}</Fact>
        <Fact label={t('signIn.email')}>{user.email}</Fact>
        <Fact label={t('signIn.phone')}>{user.phone}</Fact>
        <Fact label={t('signIn.group')}>{user.groupName}</Fact>
        <Fact label={t('profile.level')}>
          {user.memberLevelName && (
            <>
              {user.memberLevelName}
              {points > 0 && (
                <p className={muted}>{t('profile.level.next', { points, level: user.nextLevelName })}</p>
              )}
            </>
          )}
        </Fact>
      </Facts>
    </div>
  );
}
