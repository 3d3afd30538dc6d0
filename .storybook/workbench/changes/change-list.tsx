import { useMemo, useState } from 'react';
import { muted, oneLine } from '../../../blocks/kit/theme/text.css';
import { Badge } from '../../../blocks/kit/ui/badge';
import { Button } from '../../../blocks/kit/ui/button';
import { registry } from '../../../blocks/registry';
import { objectIn, readDocument, textIn, type Path } from '../../../engine';
import { useText } from '../../../i18n';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../i18n/languages';
import type { PageName } from '../draft/draft';
import { useLabels } from '../ui/labels';
import { grow, overline, row, tightStack } from '../ui/layout.css';
import * as css from './changes.css';
import { compareValues, type BlockChange, type ValueChange } from './compare';
import { compareCanvases } from './moves';
import { excerptsOf, nameIn } from './value-text';

const CHANGES_AT_A_TIME = 50;

const PAGE_LABELS: Record<string, string> = {
  name: 'editor.place.name',
  addressName: 'editor.changes.addressName',
  description: 'editor.changes.description',
  picture: 'editor.changes.picture',
};

const KINDS = {
  added: { tone: 'success', label: 'editor.changes.added' },
  removed: { tone: 'danger', label: 'editor.changes.removed' },
  moved: { tone: 'accent', label: 'editor.changes.moved' },
  changed: { tone: 'warning', label: 'editor.changes.changed' },
} as const;

/** A field's path as the form names it, such as "Slides › 2 › Title › Français". Without a type, it is the page's. */
function usePathText(): (type: string | undefined, path: Path) => string {
  const t = useText();
  const labels = useLabels();
  return (type, written) => {
    const steps = written[0] === 'componentContent' ? written.slice(1) : written;
    const path = steps.map((step) => (typeof step === 'string' ? step.replace(/I18n$/, '') : step));
    const stepText = (step: Path[number], at: number) => {
      const language = path[at - 1] !== steps[at - 1] && LANGUAGES.find((key) => key === step);
      if (language) return LANGUAGE_NAMES[language];
      if (typeof step === 'number') return step + 1;
      return type === undefined
        ? t(PAGE_LABELS[step] ?? 'editor.page.settings')
        : labels.field(type, path.slice(0, at + 1));
    };
    return path.map(stepText).join(' › ');
  };
}

function Value({ type, change: { path, before, after, movedFrom } }: { type?: string; change: ValueChange }) {
  const t = useText();
  const labels = useLabels();
  const pathText = usePathText();
  const named = (value: unknown) => {
    if (typeof value === 'boolean') return t(value ? 'editor.changes.on' : 'editor.changes.off');
    const isOption = typeof value === 'number' || (typeof value === 'string' && /^\w+$/.test(value));
    return type && isOption ? labels.option(type, path.slice(1), value) : value;
  };
  const [old, next] = excerptsOf(named(before), named(after));
  return (
    <p className={css.value}>
      <span className={muted}>{pathText(type, path)}</span>{' '}
      {movedFrom === undefined ? (
        <>
          {old && <del className={css.before}>{old}</del>} {old && next && '→ '}
          {next && <ins className={css.after}>{next}</ins>}
        </>
      ) : (
        t('editor.changes.movedFrom', { position: movedFrom + 1 })
      )}
    </p>
  );
}

function typeOf(block: unknown): string {
  const written = textIn(objectIn(block).type);
  return registry.find(written)?.type ?? written;
}

function Block({ change }: { change: BlockChange }) {
  const { kind, block, index, movedFrom, formerList, values, slots } = change;
  const t = useText();
  const labels = useLabels();
  const labelOf = (raw: unknown) => labels.block(typeOf(raw)) || t('editor.block.unknown');
  const [type, label, name] = [typeOf(block), labelOf(block), nameIn(objectIn(block).componentContent)];

  function originText(position: number): string {
    if (!formerList) return t('editor.changes.movedFrom', { position });
    if (formerList === 'page') return t('editor.changes.movedFromPage', { position });
    const holder = `${formerList.index + 1}. ${labelOf(formerList.block)}`;
    const list = `${holder} › ${labels.slot(typeOf(formerList.block), formerList.path.slice(1))}`;
    return t('editor.changes.movedFromList', { position, list });
  }
  const origin = movedFrom !== undefined && <span className={muted}>{originText(movedFrom + 1)}</span>;

  return (
    <li className={css.change}>
      <p className={row}>
        <Badge tone={KINDS[kind].tone}>{t(KINDS[kind].label)}</Badge>{' '}
        <span className={`${grow} ${oneLine}`}>
          <strong>
            {index + 1}. {label}
          </strong>{' '}
          {name !== label && name}
        </span>{' '}
        {!formerList && origin}
      </p>
      {formerList && <p>{origin}</p>}
      {values.map((value, at) => (
        <Value key={at} type={type} change={value} />
      ))}
      {slots.map(({ path, changes }) => (
        <div key={path.join()} className={tightStack}>
          <p className={muted}>{labels.slot(type, path.slice(1))}</p>
          <ul className={tightStack}>
            <Blocks changes={changes} />
          </ul>
        </div>
      ))}
    </li>
  );
}

function Blocks({ changes }: { changes: BlockChange[] }) {
  const t = useText();
  const [shown, setShown] = useState(CHANGES_AT_A_TIME);
  return (
    <>
      {changes.slice(0, shown).map((change, at) => (
        <Block key={at} change={change} />
      ))}
      {changes.length > shown && (
        <li>
          <Button variant="ghost" size="sm" onClick={() => setShown(shown + CHANGES_AT_A_TIME)}>
            {t('editor.changes.more', { count: changes.length - shown })}
          </Button>
        </li>
      )}
    </>
  );
}

export type PageContent = PageName & { json: string };

const blocksOf = (json: string) => readDocument(json).document ?? [];

/** A draft that lacks one of these keeps what the mall has. */
const settingsOf = (page: PageContent, kept = page) => ({
  name: page.name.trim(),
  nameI18n: page.nameI18n ?? kept.nameI18n,
  ...(page.details ?? kept.details),
});

/** What changes for buyers when `after` takes the place of `before`, block by block. */
export function ChangeList({ before, after }: { before: PageContent | undefined; after: PageContent }) {
  const t = useText();
  const oldJson = before?.json ?? '[]';
  const blocks = useMemo(
    () => compareCanvases(blocksOf(oldJson), blocksOf(after.json)),
    [oldJson, after.json],
  );
  const settings = before ? compareValues(settingsOf(before), settingsOf(after, before)).values : [];

  return (
    <section aria-label={t('editor.changes')} className={tightStack}>
      <h3 className={overline}>{t('editor.changes')}</h3>
      {blocks.length + settings.length === 0 ? (
        <p className={muted}>{t('editor.changes.none')}</p>
      ) : (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
        <ul tabIndex={0} className={css.list}>
          {settings.length > 0 && (
            <li className={css.change}>
              <strong>{t('editor.page.settings')}</strong>
              {settings.map((value, at) => (
                <Value key={at} change={value} />
              ))}
            </li>
          )}
          <Blocks changes={blocks} />
        </ul>
      )}
    </section>
  );
}
