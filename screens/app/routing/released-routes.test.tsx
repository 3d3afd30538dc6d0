// People have bookmarked the addresses of the first release, and its mail links to them.
import released from '../../../tests/fixtures/released-surface.json';
import { SECTION_GROUPS } from '../../staff/sections';
import { findRoute } from './route';
import { routes } from './routes';

test('every released route has a screen', () => {
  expect(released.routes.split(' ').filter((path) => !findRoute(routes, path))).toEqual([]);
});

test('every released section of the desk keeps its address', () => {
  const names = SECTION_GROUPS.flatMap(({ sections }) => sections.map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining(released.deskSections.split(' ')));
});
