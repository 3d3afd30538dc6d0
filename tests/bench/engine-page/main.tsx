// One page of simple blocks, drawn by whichever renderer `measure` is asked for.
import { Render } from '@puckeditor/core/rsc';
import { useMemo } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import * as z from 'zod/mini';
import {
  Canvas,
  choice,
  color,
  createRegistry,
  defineBlock,
  loadView,
  number,
  parseCanvas,
  text,
  type Host,
} from '../../../engine';
import { Card, Heading, Paragraph } from './views';

const VIEWS = { heading: Heading, paragraph: Paragraph, card: Card };

const SCHEMAS = {
  heading: z.object({ title: text(), align: choice(['left', 'center'], 'left') }),
  paragraph: z.object({ title: text(), color: color() }),
  card: z.object({ title: text(), body: text(), padding: number(0, { min: 0, max: 100 }) }),
};

const blockAt = (index: number) =>
  [
    { type: 'heading', componentContent: { title: `Heading ${index}`, align: 'center' } },
    { type: 'paragraph', componentContent: { title: `Paragraph ${index}`, color: '#334455' } },
    { type: 'card', componentContent: { title: `Card ${index}`, body: 'A slurry pump.', padding: 8 } },
  ][index % 3];

const registry = createRegistry(
  Object.entries(SCHEMAS).map(([type, content]) =>
    defineBlock({ type, content, view: async () => ({ default: (props) => VIEWS[type](props.content) }) }),
  ),
);
const page = { kind: 'home' } as const;
const host: Host = {
  fetcher: { keyOf: () => [], fetch: () => Promise.reject(new Error('These blocks have no data')) },
  clock: Date,
  viewer: { market: ['en'], audience: 'visitor' },
  capabilities: [],
  Failure: () => null,
};

function Engine({ canvas }) {
  const { blocks } = useMemo(() => parseCanvas(canvas, { registry, language: 'en' }), [canvas]);
  return <Canvas {...{ blocks, page, host }} />;
}

const puckConfig = {
  components: Object.fromEntries(Object.entries(VIEWS).map(([type, render]) => [type, { render }])),
};

function Plain({ canvas }) {
  return canvas.map(({ type, componentContent }, index) => {
    const View = VIEWS[type];
    return <View key={index} {...componentContent} />;
  });
}

/** Each gets the page already in its own format, so that converting it is not timed. */
const RENDERERS = {
  plain: (canvas) => <Plain canvas={canvas} />,
  engine: (canvas) => <Engine canvas={canvas} />,
  puck(canvas) {
    const content = canvas.map(({ type, componentContent }, index) => ({
      type,
      props: { id: `block-${index}`, ...componentContent },
    }));
    return <Render config={puckConfig} data={{ root: { props: {} }, content }} />;
  },
};

const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function measure(renderer: string, count: number) {
  await Promise.all(registry.blocks.map(loadView));
  const element = RENDERERS[renderer](Array.from({ length: count }, (_, index) => blockAt(index)));
  const container = document.body.appendChild(document.createElement('main'));
  const root = createRoot(container);
  await afterPaint();

  const start = performance.now();
  flushSync(() => root.render(element));
  const commit = performance.now() - start;
  const drawn = container.querySelectorAll('h2, article, :not(article) > p').length;
  await afterPaint();
  return { commit, paint: performance.now() - start, drawn };
}

Object.assign(globalThis, { measure });
