// Component test files share a process, so that React and the DOM load once. Each must still find it as new.
import { cleanup, configure } from '@testing-library/react';
import { afterAll, afterEach, vi } from 'vitest';

// The project's own modules remember what they have loaded, such as messages and the code of blocks.
vi.resetModules();

// Testing Library arranges these two itself, but only for the first file that imports it.
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
afterEach(cleanup);

// The default of one second is too short on a busy machine.
configure({ asyncUtilTimeout: 20_000 });

afterAll(() => {
  vi.useRealTimers();
  localStorage.clear();
  sessionStorage.clear();
  vi.unstubAllGlobals();
  history.replaceState(null, '', '/');
  for (const name of document.documentElement.getAttributeNames()) {
    document.documentElement.removeAttribute(name);
  }
  document.head.replaceChildren();
  document.body.replaceChildren();
});
