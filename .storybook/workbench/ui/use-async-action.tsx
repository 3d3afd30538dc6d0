import { useState } from 'react';
import { Callout } from '../../../blocks/kit/ui/callout';
import { useErrorText } from '../../../services/client';

/** Runs an asynchronous action and tracks it. `failure` is an element with the error message, if it failed. */
export function useAsyncAction() {
  const errorText = useErrorText();
  const [state, setState] = useState<{ busy?: boolean; reason?: string; error?: unknown }>({});

  function attempt(action: () => Promise<unknown>): void {
    setState({ busy: true });
    action().then(
      () => setState({}),
      (error: unknown) => setState({ reason: errorText(error), error }),
    );
  }

  const failure = state.reason && (
    <Callout tone="danger" role="alert">
      {state.reason}
    </Callout>
  );
  return { attempt, busy: state.busy, failure, error: state.error };
}
