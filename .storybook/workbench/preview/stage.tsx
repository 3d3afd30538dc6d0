import { Puck } from '@puckeditor/core';
import { use, useCallback, useEffect, useState } from 'react';
import { useText } from '../../../i18n';
import { useInspection } from '../editor/use-inspection';
import * as css from './preview.css';
import { ViewContext } from './view';

/** The room that an element has. */
function useSize() {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const ref = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [size, ref] as const;
}

/** Brings a block into sight, unless some of it already is. */
function reveal(block: Element | null | undefined) {
  const view = block?.ownerDocument.defaultView;
  if (!block || !view) return;
  const { top, bottom } = block.getBoundingClientRect();
  const margin = view.innerHeight / 6;
  if (bottom < margin || top > view.innerHeight - margin) view.scrollBy({ top: top - 1.5 * margin });
}

/** The preview at its chosen width, scaled down to fit. */
export function Stage({ frame }: { frame: Document | undefined }) {
  const t = useText();
  const { width } = use(ViewContext);
  const { selected } = useInspection();
  const [room, ref] = useSize();
  const scale = Math.min(1, room.width / width || 1);
  const [id, index] = [selected?.id, selected?.index];

  useEffect(() => {
    if (index === undefined) return undefined;
    // Puck draws a new or moved block a moment after it has changed its list.
    const timer = setTimeout(() => reveal(frame?.querySelector(`[data-puck-component="${id}"]`)), 100);
    return () => clearTimeout(timer);
  }, [frame, id, index]);

  useEffect(() => frame?.documentElement.style.setProperty(css.UNSCALE, String(1 / scale)), [frame, scale]);
  useEffect(
    () => frame?.defaultView?.frameElement?.setAttribute('title', t('editor.mode.preview')),
    [frame, t],
  );

  return (
    <main ref={ref} className={css.stage}>
      <div
        className={css.sheet}
        style={{
          width,
          height: room.height / scale,
          marginLeft: (-width * scale) / 2,
          transform: `scale(${scale})`,
        }}
      >
        <Puck.Preview />
      </div>
    </main>
  );
}
