import { Loading } from '../../../blocks/kit/ui/loaded';
import { SkeletonLines } from '../../../blocks/kit/ui/skeleton';

/** It fills a window, so that the footer does not show and then jump away. */
export const ListSkeleton = () => (
  <Loading>
    <SkeletonLines count={14} height={40} />
  </Loading>
);
