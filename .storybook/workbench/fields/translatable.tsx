import { Languages } from 'lucide-react';
import { useState } from 'react';
import { objectIn, translationsKey } from '../../../engine';
import { LANGUAGE_NAMES, LANGUAGES, useText, type Language } from '../../../i18n';
import { useToolbar } from '../../environment/toolbar';
import { isSamePath } from '../document/settings';
import { useInspection } from '../editor/use-inspection';
import * as css from './fields.css';
import { useForm, type ControlProps } from './use-form';
import { ValueControl } from './value-control';

/** Closed, it edits the text that the preview shows. Open, it edits the default text and every translation. */
export function Translatable(props: ControlProps) {
  const { label, path } = props;
  const t = useText();
  const shownLanguage = useToolbar().language;
  const { block, get, set } = useForm();
  const { target } = useInspection();
  const [isOpen, setOpen] = useState(false);

  const translationsPath = [...path.slice(0, -1), translationsKey(String(path.at(-1)))];
  const translations = objectIn(get(translationsPath));
  const count = LANGUAGES.filter((language) => translations[language]).length;

  const isSought = target?.id === block.id && isSamePath(target.path, path);
  if (
    isSought &&
    !isOpen &&
    block.findings.some((finding) => finding.inTranslations && isSamePath(finding.path, path))
  )
    setOpen(true);

  const controlFor = (language: Language, name: string) => (
    <ValueControl
      key={language}
      {...props}
      label={name}
      value={translations[language]}
      onChange={(value) => set([...translationsPath, language], value)}
    />
  );

  return (
    <div className={css.translatable}>
      {!isOpen && shownLanguage in translations ? (
        controlFor(shownLanguage, `${label} (${LANGUAGE_NAMES[shownLanguage]})`)
      ) : (
        <ValueControl {...props} />
      )}
      <button
        type="button"
        aria-expanded={isOpen}
        aria-label={t('editor.field.translations', { count })}
        title={t('editor.field.translations', { count })}
        className={css.translate}
        onClick={() => setOpen(!isOpen)}
      >
        <Languages size={14} />
        {count > 0 && count}
      </button>
      {isOpen && (
        <div
          role="group"
          aria-label={t('editor.field.translationsOf', { label })}
          className={css.translations}
        >
          <p className={css.small}>{t('editor.field.fallback')}</p>
          {LANGUAGES.map((language) => controlFor(language, LANGUAGE_NAMES[language]))}
        </div>
      )}
    </div>
  );
}
