// What a block's stories are written with. The workbench draws them, and derives their controls from the schema.
import * as z from 'zod/mini';
import type { Page } from '../../engine/define';

export const blockParameters = z.object({
  /** The block's type. */
  block: z.string(),
  /** How the server answers the block's requests, if not as usual. */
  data: z.optional(z.enum(['loading', 'empty', 'error'])),
  /** Puts the block on this shop's page instead of the home page. */
  shopId: z.optional(z.number()),
});
export type BlockParameters = z.output<typeof blockParameters>;

export const pageOf = (shopId?: number): Page => (shopId ? { kind: 'store', shopId } : { kind: 'home' });

export interface BlockStory {
  /** Settings as a canvas holds them. Those left out have their defaults. */
  args?: Record<string, unknown>;
  parameters?: Partial<BlockParameters>;
}

export interface BlockMeta extends BlockStory {
  title: `Blocks/${string}`;
  parameters: BlockParameters;
}

export const demoPicture = (name: string): string => `/api/file/${name}.svg`;

/** A text field in English, with its Chinese translation. */
export const words = (field: string, en: string, zh: string) => ({ [field]: en, [`${field}I18n`]: { zh } });

export const linkToCategory = (id: number, categoryName: string) => ({
  typeText: '类别',
  selectName: categoryName,
  data: { id, categoryName },
});

const DUTIES = [
  [
    'mill',
    111,
    ['Mill circuits', '磨矿回路'],
    ['Thick chrome liners, run slowly.', '加厚高铬衬里，低速运行。'],
  ],
  ['flotation', 13, ['Flotation', '浮选'], ['Open impellers for sticky froth.', '开式叶轮，应对黏性泡沫。']],
  ['tailings', 112, ['Tailings', '尾矿输送'], ['Rubber linings for fine solids.', '橡胶衬里，适合细颗粒。']],
  ['pit', 22, ['Open pits', '露天采坑'], ['Diesel sets that prime themselves.', '自吸式柴油机泵组。']],
  [
    'underground',
    21,
    ['Underground', '井下排水'],
    ['High heads from a small footprint.', '占地小，扬程高。'],
  ],
  ['dredging', 12, ['Dredging', '疏浚'], ['Wide passages for gravel.', '大流道，可通过砾石。']],
] as const;

/** Up to six captioned and linked pictures, with the address under the key that the block reads. */
export const sampleCards = (pictureField: string, count: number) =>
  DUTIES.slice(0, count).map(([scene, categoryId, [name, nameZh], [detail, detailZh]]) => ({
    [pictureField]: demoPicture(`scene-${scene}`),
    ...words('alt', name, nameZh),
    ...words('title', name, nameZh),
    ...words('describe', detail, detailZh),
    linkObj: linkToCategory(categoryId, name),
  }));

export const sampleSlides = [
  {
    bannerUrl: demoPicture('hero-slurry'),
    ...words('alt', 'A heavy-duty slurry pump', '重型渣浆泵'),
    ...words('title', 'Built for the hardest duty', '为严苛工况而造'),
    ...words('describe', 'From 50 to 250 mm, with wear parts in stock.', '口径 50 至 250 毫米，易损件现货。'),
    ...words('buttonText', 'See the range', '查看产品'),
    linkObj: linkToCategory(1, 'Slurry pumps'),
  },
  {
    bannerUrl: demoPicture('hero-parts'),
    ...words('alt', 'Impellers and liners', '叶轮与衬件'),
    ...words('title', 'Wear parts in four materials', '四种材质的易损件'),
    linkObj: linkToCategory(3, 'Wear parts'),
  },
];
