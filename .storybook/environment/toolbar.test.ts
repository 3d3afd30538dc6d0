import { expect, test, vi } from 'vitest';
import { editorLanguage } from './toolbar';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: ['zh-CN'] }));

test('the editor follows the preview into Chinese and English, and otherwise keeps to the browser', () => {
  expect([editorLanguage('zh'), editorLanguage('en'), editorLanguage('els')]).toEqual(['zh', 'en', 'zh']);
  expect([editorLanguage('els', 'en'), editorLanguage('els', 'fr')]).toEqual(['en', 'en']);
});
