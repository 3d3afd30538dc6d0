// `volute/blocks`, as other projects import it. docs/plugins.md describes it.
export { CanvasView, type CanvasViewProps } from './canvas-view';
export { MallProvider, type MallProviderProps } from './mall-provider';
export { builtInBlocks, registry } from './registry';

// For a block's definition.
export * as canvasApi from '../services/contract/canvas';
export { endpoint, request } from '../services/contract/endpoint';
export * as param from '../services/contract/params';
export * as wire from '../services/contract/wire';
export { frameFields, headingFields, needs } from './kit/schemas';

// For its view.
export { useLanguage, useText, type Language } from '../i18n';
export { ApiError, useApi, useMoney, type Transport } from '../services/client';
export { Anchor } from './kit/anchor';
export { Badge } from './kit/badge';
export { BlockFrame } from './kit/block-frame';
export { Button, ButtonLink } from './kit/button';
export { Carousel } from './kit/carousel';
export { Column } from './kit/column';
export { Loading } from './kit/loaded';
export { Panel } from './kit/panel';
export { Picture } from './kit/picture';
export { Price, useSeesPrices } from './kit/price';
export { ProductCard } from './kit/product-card';
export { ProductGrid, ProductGridSkeleton } from './kit/product-grid';
export { RichText } from './kit/rich-text';
export { Skeleton, SkeletonLines } from './kit/skeleton';
