import {
  Component,
  createElement,
  startTransition,
  Suspense,
  use,
  useEffect,
  useEffectEvent,
  useState,
  type ReactNode,
} from 'react';
import { Prerendering } from '../../../engine/render/prerendering';
import { Messages, useLanguage, type Language } from '../../../i18n';
import type { LazyView } from './lazy-view';

interface LazyProps<Props> {
  view: LazyView<Props>;
  props: Props;
  pending?: ReactNode;
  /** This is drawn when the view fails to load or throws. */
  failure?: (retry: () => void, error: unknown) => ReactNode;
  /** Changing this key clears a failure. */
  resetKey?: string;
}

// This replaces React.lazy, which cannot retry and whose Suspense fallback stays on screen for 300 ms.
function Loader<Props extends object>({ view, props, pending }: LazyProps<Props>) {
  const language = useLanguage();
  use(Prerendering)?.waitFor(view, () => view.load(language));
  const [outcome, setOutcome] = useState<{ view: unknown; language: Language; error?: unknown }>();
  const View = view.get();
  const isDrawn = useEffectEvent(() => View !== undefined);

  useEffect(() => {
    let wanted = true;
    const settle = (error?: unknown) =>
      wanted && startTransition(() => setOutcome({ view, language, error }));
    // A view that is on screen already need not be drawn again.
    view.load(language).then(() => isDrawn() || settle(), settle);
    return () => {
      wanted = false;
    };
  }, [view, language]);

  if (outcome?.error && outcome.view === view && outcome.language === language) throw outcome.error;
  if (!View) return pending;

  const content = view.messages.reduce<ReactNode>(
    (inner, source) => <Messages source={source}>{inner}</Messages>,
    createElement(View, props),
  );
  return <Suspense fallback={pending}>{content}</Suspense>;
}

interface State {
  failed: boolean;
  error?: unknown;
  resetKey: string | undefined;
}

/** Draws a lazy view inside an error boundary. */
export class Lazy<Props extends object> extends Component<LazyProps<Props>, State> {
  override state: State = { failed: false, resetKey: this.props.resetKey };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { failed: true, error };
  }

  static getDerivedStateFromProps(
    { resetKey }: Pick<LazyProps<never>, 'resetKey'>,
    state: State,
  ): State | null {
    return resetKey === state.resetKey ? null : { failed: false, resetKey };
  }

  override render(): ReactNode {
    if (!this.state.failed) return <Loader {...this.props} />;
    return this.props.failure?.(() => this.setState({ failed: false }), this.state.error);
  }
}
