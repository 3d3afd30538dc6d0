import { useRef, type ReactNode } from 'react';
import { Button } from '../../../blocks/kit/ui/button';
import { KitRoot } from '../../../blocks/kit/ui/kit-root';
import { useText } from '../../../i18n';
import { LoginLayer } from '../../account/sign-in/login-layer';
import * as frame from '../../shared/layout/app-frame.css';
import { AuditNotice } from './audit-notice';
import { DemoStrip } from './demo-strip';
import { Footer } from './footer';
import { Header } from './header';
import { SessionSync } from './session-sync';
import * as css from './shell.css';
import { Tips } from './tips';
import { TopBar } from './top-bar';

/** Draws the header and footer around every screen, and around the workbench's preview. */
export function Shell({ children }: { children: ReactNode }) {
  const t = useText();
  const main = useRef<HTMLElement>(null);

  return (
    <KitRoot>
      <div className={frame.shell}>
        <header>
          {/* The skip link is a button, because the URL's hash holds the route. */}
          <Button className={css.skipLink} onClick={() => main.current?.focus()}>
            {t('shell.skip')}
          </Button>
          <DemoStrip />
          <TopBar />
          <Header />
          <Tips />
          <AuditNotice />
        </header>
        <main ref={main} tabIndex={-1} className={frame.main}>
          {children}
        </main>
        <Footer />
        <LoginLayer />
      </div>
      <SessionSync />
    </KitRoot>
  );
}
