import { languageOfBrowser, marketOfBrowser } from './market-rules';

it.each([
  [['zh-TW'], 'zh', 'zh'],
  [['en-GB', 'zh'], 'en', 'en'],
  [['RU'], 'els', 'els'],
  [['es-419'], 'esc', 'esc'],
  [['de', 'fr-CA'], 'fr', 'fr'],
  [['pt-BR', 'es'], 'esc', 'pt'],
  [['pt-BR'], 'zh', 'pt'],
  [['de', 'el', 'est'], 'zh', 'zh'],
  [[], 'zh', 'zh'],
])('a browser that reads %j starts in the market %s and the language %s', (languages, market, language) => {
  expect([marketOfBrowser(languages, 'zh'), languageOfBrowser(languages)]).toEqual([market, language]);
});
