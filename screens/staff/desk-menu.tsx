import { ChevronDown } from 'lucide-react';
import { useId, useState } from 'react';
import { Anchor } from '../../blocks/kit/ui/anchor';
import { Button } from '../../blocks/kit/ui/button';
import { useText } from '../../i18n';
import { useCapabilities } from '../../services/client';
import * as css from './desk.css';
import { SECTION_GROUPS, type Section } from './sections';
import { sectionPath } from './section-path';
import { useMay } from './form/use-may';

/** The menu is beside the section in a wide window, and collapsed above it in a narrow one. */
export function DeskMenu({ current }: { current: Section }) {
  const t = useText();
  const id = useId();
  const [open, setOpen] = useState(false);
  const capabilities = useCapabilities();
  const may = useMay();
  const groups = SECTION_GROUPS.map(({ label, sections }) => ({
    label,
    sections: sections.filter(
      ({ requires, permission }) => may(permission) && (!requires || capabilities?.includes(requires)),
    ),
  })).filter(({ sections }) => sections.length > 0);
  return (
    <nav aria-label={t('shell.staffDesk')}>
      <div className={css.menuToggle}>
        <Button
          variant="secondary"
          fullWidth
          icon={ChevronDown}
          aria-expanded={open}
          aria-controls={id}
          onClick={() => setOpen(!open)}
        >
          {t('shell.staffDesk')}
        </Button>
      </div>
      <div id={id} className={css.menu} data-open={open}>
        {groups.map(({ label, sections }, index) => (
          // The first group holds the day's work, so it stays open beside the current one.
          <details key={label} open={index === 0 || sections.includes(current)}>
            <summary className={css.groupLabel}>
              {t(label)}
              <ChevronDown size={14} className={css.groupArrow} />
            </summary>
            <ul aria-label={t(label)}>
              {sections.map((section) => (
                <li key={section.name}>
                  <Anchor
                    href={sectionPath(section.name)}
                    aria-current={section === current ? 'page' : undefined}
                    className={css.link}
                    onClick={() => setOpen(false)}
                  >
                    <section.icon size={16} />
                    {t(section.label)}
                  </Anchor>
                </li>
              ))}
            </ul>
          </details>
        ))}
      </div>
    </nav>
  );
}
