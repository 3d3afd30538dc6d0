import { useSetAtom } from 'jotai';
import { Lock } from 'lucide-react';
import { useLocation, useSearch } from 'wouter';
import { Button, ButtonLink } from '../../blocks/kit/ui/button';
import { Column } from '../../blocks/kit/ui/column';
import { Loaded, Loading } from '../../blocks/kit/ui/loaded';
import { SectionHeading } from '../../blocks/kit/ui/section-heading';
import { StateMessage } from '../../blocks/kit/ui/state-message';
import { paths } from '../../engine/links/paths';
import { useText } from '../../i18n';
import { showLoginAtom, useUser } from '../../services/client';
import { Lazy } from '../shared/loading/lazy';
import { NotFound, ScreenFailure, ScreenLoading } from '../shared/loading/screen-states';
import { useDocumentTitle } from '../shared/document/use-document-title';
import { DeskMenu } from './desk-menu';
import * as css from './desk.css';
import { SECTION_GROUPS, type Section } from './sections';
import { useMay } from './form/use-may';

const SECTIONS = SECTION_GROUPS.flatMap(({ sections }) => sections);

function Desk({ section }: { section: Section }) {
  const t = useText();
  const may = useMay();
  const search = useSearch();
  useDocumentTitle(t(section.label));
  return (
    <Column className={css.desk}>
      <DeskMenu current={section} />
      <div className={css.content}>
        <SectionHeading as="h1" title={t(section.label)} className={css.heading} />
        {may(section.permission) ? (
          <Lazy
            key={section.name}
            view={section.view}
            props={{}}
            resetKey={search}
            pending={<Loading />}
            failure={(retry, error) => <ScreenFailure retry={retry} error={error} />}
          />
        ) : (
          <StateMessage icon={Lock} title={t('staff.roles.sectionClosed')} />
        )}
      </div>
    </Column>
  );
}

function StaffOnly() {
  const t = useText();
  const showLogin = useSetAtom(showLoginAtom);
  useDocumentTitle(t('staff.only'));
  const action = (
    <>
      <Button onClick={() => showLogin(true)}>{t('signIn.otherAccount')}</Button>
      <ButtonLink href={paths.home()} variant="secondary">
        {t('shell.backHome')}
      </ButtonLink>
    </>
  );
  return <StateMessage icon={Lock} titleAs="h1" title={t('staff.only')} action={action} />;
}

export default function DeskScreen() {
  const [, , name] = useLocation()[0].split('/');
  const section = name ? SECTIONS.find((candidate) => candidate.name === name) : SECTIONS[0];
  return (
    <Loaded state={useUser()} skeleton={<ScreenLoading />}>
      {({ ifStaff }) => {
        if (!ifStaff) return <StaffOnly />;
        return section ? <Desk section={section} /> : <NotFound />;
      }}
    </Loaded>
  );
}
