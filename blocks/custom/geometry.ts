import { fit, mosaicShape, type Area, type Layout, type MosaicShape, type Settings } from './layouts';

type Quarters = readonly [left: number, top: number, width: number, height: number];

// oxfmt-ignore
const PRESET_AREAS: Partial<Record<Layout, readonly Quarters[]>> = {
  T2B2: [[0, 0, 2, 2], [2, 0, 2, 2], [0, 2, 2, 2], [2, 2, 2, 2]],
  L1R2: [[0, 0, 2, 4], [2, 0, 2, 2], [2, 2, 2, 2]],
  T1B2: [[0, 0, 4, 2], [0, 2, 2, 2], [2, 2, 2, 2]],
  L1T1B2: [[0, 0, 2, 4], [2, 0, 2, 2], [2, 2, 1, 2], [3, 2, 1, 2]],
};

interface Mosaic extends MosaicShape {
  /** One for each cell, in order. Undefined for a cell that has no place. */
  areas: (Area | undefined)[];
}

function areasOf({ layoutType, imgData }: Settings, columns: number): Mosaic['areas'] {
  if (layoutType === 'average') return imgData.map((cell) => fit(cell, columns));

  const preset = PRESET_AREAS[layoutType]?.map(([left, top, width, height]) => ({
    left,
    top,
    width,
    height,
  }));
  return imgData.map((_, index) =>
    preset ? preset[index] : { left: index % columns, top: Math.floor(index / columns), width: 1, height: 1 },
  );
}

export function layOut(settings: Settings): Mosaic {
  const shape = mosaicShape(settings);
  return { ...shape, areas: areasOf(settings, shape.columns) };
}
