import { ArrowLeft } from 'lucide-react';
import { ButtonLink } from '../../../blocks/kit/ui/button';
import { sectionPath } from '../section-path';

/** Leads from a record's page back to its section's list. */
export function BackLink({ section, label }: { section: string; label: string }) {
  return (
    <div>
      <ButtonLink href={sectionPath(section)} size="sm" variant="ghost" icon={ArrowLeft}>
        {label}
      </ButtonLink>
    </div>
  );
}
