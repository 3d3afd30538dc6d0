/** What links to the custom pages need to know of them. */
export const CUSTOM_PAGES = {
  shutdown: { id: 1, name: 'Plan a shutdown' },
  works: { id: 2, name: 'Inside the works' },
  partsFinder: { id: 3, name: 'Parts finder' },
  engineering: { id: 4, name: 'Select a pump' },
};
