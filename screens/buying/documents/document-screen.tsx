import { Suspense } from 'react';
import { core, screens } from 'virtual:catalogues';
import { SelectField } from '../../../blocks/kit/forms/field';
import { Column } from '../../../blocks/kit/ui/column';
import { Loaded } from '../../../blocks/kit/ui/loaded';
import { Skeleton } from '../../../blocks/kit/ui/skeleton';
import { StateMessage } from '../../../blocks/kit/ui/state-message';
import { LANGUAGE_NAMES, languageOf, LANGUAGES, LOCALES, Messages, useText } from '../../../i18n';
import { refusal, useApi, useErrorText, useQuery } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import { request } from '../../../services/contract/endpoint';
import {
  DOCUMENT_KINDS,
  getDocument,
  type PrintedDocument,
} from '../../../services/contract/trade/documents';
import { useDocumentTitle } from '../../shared/document/use-document-title';
import { MalformedLink } from '../../shared/loading/screen-states';
import { PrintButton } from './print-button';
import * as css from './print-page.css';
import { Sheet } from './sheet';
import { DOCUMENT_TITLES } from './titles';

const skeleton = <Skeleton height={900} />;

/** The sheet has its own language, since staff print for the buyer and a buyer may print for customs. */
function Printable({ document }: { document: PrintedDocument }) {
  const t = useText();
  const query = useQuery();
  return (
    <>
      <div className={css.controls}>
        <div className={css.toolbar}>
          <SelectField
            label={t('document.language')}
            className={css.field}
            value={document.language}
            onChange={({ target }) => query.set({ language: target.value }, { replace: true })}
          >
            {LANGUAGES.map((language) => (
              <option key={language} value={language} lang={LOCALES[language]}>
                {LANGUAGE_NAMES[language]}
              </option>
            ))}
          </SelectField>
          <PrintButton />
        </div>
      </div>
      <Suspense fallback={skeleton}>
        <Messages source={core} language={document.language}>
          <Messages source={screens}>
            <Sheet document={document} />
          </Messages>
        </Messages>
      </Suspense>
    </>
  );
}

export default function DocumentScreen() {
  const t = useText();
  const errorText = useErrorText();
  const query = useQuery();
  const kind = DOCUMENT_KINDS.find((each) => each === query.text('kind'));
  const id = query.id('id');
  const language = languageOf(query.text('language'));
  const state = useApi(kind && id ? request(getDocument, { kind, id, language }) : undefined);
  // Browsers name a saved PDF after the title.
  useDocumentTitle([kind && t(DOCUMENT_TITLES[kind]), state.data?.number].filter(Boolean).join(' '));
  if (!kind || !id) return <MalformedLink />;

  if (refusal(state.error, Code.notFound) || refusal(state.error, Code.notApproved)) {
    return (
      <StateMessage titleAs="h1" title={t('document.none')}>
        {errorText(state.error)}
      </StateMessage>
    );
  }
  return (
    <Column className={css.page}>
      <Loaded state={state} skeleton={skeleton}>
        {(document) => <Printable document={document} />}
      </Loaded>
    </Column>
  );
}
