import { use, useMemo } from 'react';
import { Callout } from '../../blocks/kit/callout';
import type { BlockParameters } from '../../blocks/kit/stories';
import { MallCanvas } from '../../blocks/mall-canvas';
import { registry } from '../../blocks/registry';
import { parseCanvas } from '../../engine';
import { useLanguage, useText } from '../../i18n';
import { ApiError } from '../../services/client';
import { demoConnection, type Connection } from '../environment/connection';
import { PreviewEnvironment } from '../environment/preview-environment';
import * as css from './gallery.css';

type DataState = NonNullable<BlockParameters['data']>;

const REPLIES: Record<DataState, () => Promise<unknown>> = {
  loading: () => new Promise(() => undefined),
  empty: () => Promise.resolve(null),
  error: () => Promise.reject(new ApiError({ kind: 'http', status: 503 })),
};

/** Holds one endpoint in a state. The mall's other calls are answered as usual. */
const inState = (connection: Connection, path: string, state: DataState): Connection => ({
  ...connection,
  transport: (call, caller) => (call.path === path ? REPLIES[state]() : connection.transport(call, caller)),
});

interface BlockStoryProps extends BlockParameters {
  content: object;
}

/** One block, drawn from a story's controls through the storefront's own parse and render path. */
export function BlockStory({ block: type, content, data, shopId }: BlockStoryProps) {
  const t = useText();
  const language = useLanguage();
  const demo = use(demoConnection());
  const page = shopId ? ({ kind: 'store', shopId } as const) : ({ kind: 'home' } as const);
  const { blocks } = useMemo(
    () => parseCanvas([{ type, componentContent: content }], { registry, language }),
    [type, content, language],
  );

  const [block] = blocks;
  const path = block?.status === 'skipped' ? undefined : block?.definition.data?.(block.content, page)?.path;
  const connection = useMemo(() => (data && path ? inState(demo, path, data) : demo), [demo, path, data]);

  return (
    <PreviewEnvironment connection={connection}>
      <main className={css.stage}>
        <MallCanvas blocks={blocks} page={page} />
        <Callout className={css.whenBlank}>{t('gallery.blank')}</Callout>
      </main>
    </PreviewEnvironment>
  );
}
