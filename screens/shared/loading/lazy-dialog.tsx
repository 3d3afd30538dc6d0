import { DialogFailure } from './dialog-failure';
import { Lazy } from './lazy';
import type { LazyView } from './lazy-view';

/** Draws a dialog whose code is fetched when it first opens. */
export function LazyDialog<Props extends { onClose: () => void }>(lazy: {
  view: LazyView<Props>;
  props: Props;
}) {
  return (
    <Lazy
      {...lazy}
      failure={(_retry, error) => <DialogFailure error={error} onClose={lazy.props.onClose} />}
    />
  );
}
