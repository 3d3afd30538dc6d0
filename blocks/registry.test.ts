import fc from 'fast-check';
import { defaultsOf, fieldOf, parseCanvas, shapeOf } from '../engine';
import { checkCanvas, checkForPublishing } from '../engine/check';
import { registry } from './registry';

const SEEDED = { seed: 20_260_101, numRuns: 150 };

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

const anything = fc.jsonValue({ maxDepth: 3 });

/** Random values under the schema's real keys, so that every field and upgrade is reached. */
function contentFor(shape) {
  const entries = Object.entries(shape).flatMap(([name, schema]) => {
    const inner = shapeOf(schema);
    const item = fieldOf(schema)?.control.item;
    const fitting = inner
      ? contentFor(inner)
      : item
        ? fc.array(contentFor(item), { maxLength: 3 })
        : fc.constant(defaultsOf(shape)[name]);
    return [
      [name, fc.oneof(anything, fitting)],
      [`${name}I18n`, anything],
    ];
  });
  return fc.record(Object.fromEntries(entries), { requiredKeys: [] });
}

test('any JSON value, or any text, is read without throwing or being changed', () => {
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.json(), fc.string()), (source) => {
      const { error, blocks } = checkCanvas(deepFreeze(source), registry);
      expect(error === undefined || blocks.length === 0).toBe(true);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

// An upgrade that changed its frozen input would throw, and that would skip the block.
test.each(registry.blocks)('no settings make $type unreadable', ({ type, aliases = [], content }) => {
  const block = fc.record({
    type: fc.constantFrom(type, ...aliases),
    componentContent: contentFor(shapeOf(content)),
    visibility: anything,
  });
  fc.assert(
    fc.property(block, (raw) => {
      const canvas = deepFreeze([structuredClone(raw)]);
      expect(parseCanvas(canvas, { registry, language: 'fr' }).blocks[0].status).not.toBe('skipped');
      expect(checkForPublishing(canvas, registry).blocks).toHaveLength(1);
    }),
    SEEDED,
  );
});
