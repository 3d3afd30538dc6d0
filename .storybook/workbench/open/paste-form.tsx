import { FileUp } from 'lucide-react';
import { useEffect, useRef, type SubmitEvent } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { TextAreaField } from '../../../blocks/kit/forms/field';
import { muted } from '../../../blocks/kit/theme/text.css';
import { locateSyntaxError } from '../../../engine/check';
import { useText } from '../../../i18n';
import { FileButton } from '../ui/file-button';
import * as css from './open.css';
import { documentErrorText, readText, type Source } from '../draft/read-source';
import { useOpener } from '../draft/use-opener';

interface PasteFormProps {
  source: Source;
  onChange: (source: Source) => void;
  onOpen: (source: Source) => void;
}

export function PasteForm({ source: { name, text, error }, onChange, onOpen }: PasteFormProps) {
  const t = useText();
  const { openFiles } = useOpener();
  const box = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    if (error?.cause !== 'badJson' || error.inner) return;
    const { offset } = locateSyntaxError(error.text);
    // Focusing scrolls to the caret, but not to a selection.
    box.current?.setSelectionRange(offset, offset);
    box.current?.focus();
    box.current?.setSelectionRange(offset, offset + 1);
  }, [error]);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onOpen(readText(text, name));
  }

  return (
    <form className={css.paste} onSubmit={submit}>
      <div className={css.dropZone}>
        <span className={muted}>{t('editor.source.drop')}</span>
        <FileButton icon={FileUp} accept=".json,.txt,application/json" onFiles={openFiles}>
          {t('editor.source.choose')}
        </FileButton>
      </div>
      <TextAreaField
        ref={box}
        rows={10}
        spellCheck={false}
        label={t('editor.source.label')}
        hint={t('editor.source.hint')}
        error={error && documentErrorText(error, t)}
        value={text}
        onChange={({ target }) => onChange({ name, text: target.value })}
      />
      <Button type="submit">{t('editor.open')}</Button>
    </form>
  );
}
