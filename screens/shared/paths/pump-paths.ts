import { withQuery } from '../../../engine/links/paths';

export const PUMP_ROUTES = { all: '/myPumps', pump: '/myPump', shutdown: '/shutdownList' };
export const LIST_ROUTES = { all: '/lists', list: '/list' };

export const installedPumpPath = (pumpId: number): string => withQuery(PUMP_ROUTES.pump, { pumpId });

export const shutdownPath = (pumpIds: number[]): string =>
  withQuery(PUMP_ROUTES.shutdown, { pumpIds: pumpIds.join(',') });

export const partListPath = (listId: number): string => withQuery(LIST_ROUTES.list, { listId });
