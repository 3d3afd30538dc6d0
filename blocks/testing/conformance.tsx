import { cleanup } from '@testing-library/react';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import {
  createRegistry,
  loadView,
  newBlock,
  parseCanvas,
  shapeOf,
  type BlockDefinition,
  type FailureProps,
  type Registry,
} from '../../engine';
import { checkCanvas, checkForPublishing } from '../../engine/check';
import { LANGUAGES } from '../../i18n';
import { messageProblems } from '../../i18n/build/message-problems';
import type { Transport } from '../../services/client';
import { Feature } from '../../services/contract/site/capabilities';
import { MallCanvas } from '../mall-canvas';
import { anything, contentFor, deepFreeze } from './random-content';
import { renderInMall, type RenderOptions } from './render-in-mall';

const SEEDED = { seed: 20_260_101, numRuns: 150 };

/** With this observer, blocks far down the page are drawn too. */
function AlwaysNear(report: (entries: { isIntersecting: boolean }[]) => void) {
  return { observe: () => report([{ isIntersecting: true }]), disconnect: () => undefined };
}

interface ConformanceOptions extends Pick<RenderOptions, 'messages'> {
  /** The blocks that it may hold or upgrade to. By default, only itself. */
  registry?: Registry;
}

/** Declares the tests that every block must pass. Call it at the top level of a test file. */
export function describeConformance(definition: BlockDefinition, options: ConformanceOptions = {}): void {
  const { type, aliases = [], requires = [], content } = definition;
  const { messages, registry = createRegistry([definition]) } = options;
  const settings = {
    type: fc.constantFrom(type, ...aliases),
    componentContent: contentFor(shapeOf(content)),
  };

  /** Draws blocks for a server that has every capability and no data. Gives how many were drawn, and what failed. */
  async function draw(canvas: unknown[]) {
    const failures: unknown[] = [];
    const Failure = ({ error, block }: FailureProps) =>
      void failures.push({ error, raw: canvas[block.index] });
    const transport: Transport = async ({ path }) =>
      path === '/capabilities' ? { features: [...Object.values(Feature), ...requires] } : null;
    const { blocks } = parseCanvas(canvas, { registry, language: 'fr' });
    await loadView(definition);

    const page = <MallCanvas blocks={blocks} page={{ kind: 'home' }} Failure={Failure} />;
    const { container } = await renderInMall(page, { transport, messages });
    await vi.waitFor(() => expect(container.querySelector('[data-block]')).not.toBeNull(), 20_000);
    const drawn = container.querySelectorAll('[data-block]').length;
    cleanup();
    return { drawn, failures };
  }

  describe(`the block ${type}`, () => {
    beforeAll(() => void vi.stubGlobal('IntersectionObserver', AlwaysNear));
    afterAll(() => void vi.unstubAllGlobals());

    it('reads and draws its defaults', async () => {
      const canvas = [newBlock(definition)];
      expect(checkCanvas(canvas, registry).blocks).toMatchObject([{ status: 'ok', problems: [] }]);
      expect(await draw(canvas)).toEqual({ drawn: 1, failures: [] });
    });

    // An upgrade that changed its frozen input would throw, and that would skip the block.
    it('is readable with any settings', () => {
      fc.assert(
        fc.property(fc.record({ ...settings, visibility: anything }), (raw) => {
          const canvas = deepFreeze([structuredClone(raw)]);
          const statuses = parseCanvas(canvas, { registry, language: 'fr' }).blocks.map(
            ({ status }) => status,
          );
          expect(statuses).toEqual([expect.not.stringMatching('skipped')]);
          expect(checkForPublishing(canvas, registry).blocks).toHaveLength(1);
        }),
        SEEDED,
      );
    });

    it('draws any settings', async () => {
      const canvas = fc.sample(fc.record(settings), { ...SEEDED, numRuns: 20 });
      expect(await draw(canvas)).toEqual({ drawn: canvas.length, failures: [] });
    });

    if (!messages) return;
    it('has its messages in every language', () => {
      const problems = Object.entries(messages).flatMap(([key, texts]) =>
        messageProblems({ texts }, LANGUAGES).map((problem) => `${key}: ${problem}`),
      );
      expect(problems).toEqual([]);
    });
  });
}
