import { useEffect } from 'react';
import { Redirect, useLocation, useSearch } from 'wouter';
import { paths } from '../../engine/links/paths';
import { useLanguage } from '../../i18n';
import { useCapabilities } from '../../services/client';
import { Lazy } from './lazy';
import { findRoute, type ScreenRoute } from './route';
import { NotFound, ScreenFailure, ScreenLoading } from './screen-states';
import { SignInGate } from './sign-in-gate';

const STATES = {
  pending: <ScreenLoading />,
  failure: (retry: () => void) => <ScreenFailure retry={retry} />,
};

export function CurrentScreen({ routes }: { routes: readonly ScreenRoute[] }) {
  const [path] = useLocation();
  const resetKey = `${path}?${useSearch()}`;
  const language = useLanguage();
  const capabilities = useCapabilities();
  const route = findRoute(routes, path);

  // The screen's code does not wait for its frame, the capabilities or the sign-in.
  useEffect(() => {
    if (route?.frame || route?.capability || route?.signIn) route.view.load(language).catch(() => undefined);
  }, [route, language]);

  if (path === '/') return <Redirect to={paths.home()} replace />;
  if (route?.capability && !capabilities) return <ScreenLoading />;
  if (!route || (route.capability && !capabilities?.includes(route.capability))) return <NotFound />;

  const screen = <Lazy key={route.path} view={route.view} props={{}} resetKey={resetKey} {...STATES} />;
  const framed = route.frame ? (
    <Lazy view={route.frame} props={{ children: screen }} resetKey={resetKey} {...STATES} />
  ) : (
    screen
  );
  return route.signIn ? <SignInGate path={path}>{framed}</SignInGate> : framed;
}
