// Contracts and block definitions are written once, for the server, the editor and the storefront alike.
// This cuts out what the storefront never reads, so that the schemas and helpers behind it go too.
import { parseSync, Visitor, type Plugin } from 'vite';

interface Cut {
  start: number;
  end: number;
  leaving: string;
}

const isNamed = (node: object, name: string) => 'name' in node && node.name === name;

function findCuts(file: string, source: string): Cut[] {
  const cuts: Cut[] = [];
  const cut = ({ start }: { start: number }, { end }: { end: number }, leaving: string) =>
    cuts.push({ start, end, leaving });

  new Visitor({
    ObjectExpression({ properties }) {
      for (const rules of properties.filter((each) => 'key' in each && isNamed(each.key, 'publishRules')))
        cut(rules, rules, '...{}');
    },
    CallExpression({ callee, arguments: [first, second, access, params] }) {
      if (isNamed(callee, 'onlyWhen') && first && second) cut(callee, { end: second.start }, '(');
      // Only the staff desk's forms check their parameters in the browser.
      const isBuyers = access?.type === 'Literal' && access.value !== 'staff';
      if (isNamed(callee, 'endpoint') && isBuyers && params) cut(params, params, '{}');
    },
  }).visit(parseSync(file, source).program);
  return cuts;
}

/** Lines keep their numbers, so there is no source map to make. */
export const omitUnread = (file: string, source: string): string =>
  findCuts(file, source)
    .toSorted((one, other) => other.start - one.start)
    .reduce((text, { start, end, leaving }) => {
      const lineEnds = text.slice(start, end).replaceAll(/./g, '');
      return text.slice(0, start) + leaving + lineEnds + text.slice(end);
    }, source);

export const omitUnreadParts: Plugin = {
  name: 'volute:omit-unread',
  enforce: 'pre',
  transform: {
    filter: { id: /\/(blocks|services\/contract)\/.+\.ts$/, code: /publishRules|onlyWhen\(|endpoint\(/ },
    handler: (source, file) => ({ code: omitUnread(file, source), map: null }),
  },
};
