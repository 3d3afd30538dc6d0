import {
  parseSync,
  Visitor,
  type CallExpression,
  type Expression,
  type JSXEmptyExpression,
} from 'oxc-parser';

interface Finding {
  text: string;
  line: number;
}

interface Import {
  specifier: string;
  /** The bundles of messages that are loaded with the module. Only a lazy view has any. */
  bundles: string[];
}

export interface Scan {
  /** The modules whose code it loads, at once or later. */
  imports: Import[];
  /** Every string literal. A key in a lookup table is one of these. */
  strings: Finding[];
  /** The literals that are handed straight to `t`. */
  keys: Finding[];
  /** Hard-coded text that would reach a reader untranslated. */
  literalText: Finding[];
}

/** The attributes that a browser shows or reads out, and the kit's `label`. */
const TEXT_ATTRIBUTES = new Set(['aria-label', 'title', 'placeholder', 'alt', 'label']);

/** The strings that an expression can evaluate to. */
function outcomesOf(node: Expression | JSXEmptyExpression): string[] {
  switch (node.type) {
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'TemplateLiteral':
      return [node.quasis.map(({ value }) => value.raw).join('')];
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(outcomesOf);
    case 'LogicalExpression':
      return outcomesOf(node.right);
    case 'ParenthesizedExpression':
      return outcomesOf(node.expression);
    default:
      return [];
  }
}

/** The bundles that a call loads with the module that it imports. */
function bundlesLoadedBy({ callee, arguments: [, listed] }: CallExpression): string[] | undefined {
  const name = callee.type === 'Identifier' && callee.name;
  if (name === 'browsingRoute') return ['browsing'];
  if (name === 'route' || (name === 'lazyView' && !listed)) return ['screens'];
  if (name !== 'lazyView' || listed?.type !== 'ArrayExpression') return undefined;
  return listed.elements.flatMap((element) => (element?.type === 'Identifier' ? [element.name] : []));
}

const hasWords = (text: string) => /\p{L}/u.test(text.replace(/&\w+;/g, ''));

export function scanSource(file: string, source: string): Scan {
  const scan: Scan = { imports: [], strings: [], keys: [], literalText: [] };
  const at = (start: number, texts: string[]) =>
    texts.map((text) => ({
      text: text.trim(),
      get line() {
        return source.slice(0, start).split('\n').length;
      },
    }));
  const shown = (start: number, texts: string[]) =>
    scan.literalText.push(...at(start, texts.filter(hasWords)));
  const imported = (specifiers: string[], bundles: string[] = []) =>
    scan.imports.push(...specifiers.map((specifier) => ({ specifier, bundles })));
  let lazyCall: { end: number; bundles: string[] } | undefined;

  const visitor = new Visitor({
    ImportDeclaration: (node) => node.importKind !== 'type' && imported([node.source.value]),
    ExportAllDeclaration: (node) => node.exportKind !== 'type' && imported([node.source.value]),
    ExportNamedDeclaration: (node) =>
      node.exportKind !== 'type' && node.source && imported([node.source.value]),
    ImportExpression: (node) =>
      imported(outcomesOf(node.source), lazyCall && node.end < lazyCall.end ? lazyCall.bundles : []),
    Literal: (node) => scan.strings.push(...at(node.start, outcomesOf(node))),
    CallExpression(node) {
      const bundles = bundlesLoadedBy(node);
      if (bundles) lazyCall = { end: node.end, bundles };

      const {
        callee,
        arguments: [first],
        start,
      } = node;
      if (callee.type !== 'Identifier' || callee.name !== 't' || !first || first.type === 'SpreadElement')
        return;
      scan.keys.push(...at(start, outcomesOf(first)));
    },
    JSXText: (node) => shown(node.start, [node.value]),
    JSXElement({ children }) {
      for (const child of children) {
        if (child.type === 'JSXExpressionContainer') shown(child.start, outcomesOf(child.expression));
      }
    },
    JSXAttribute({ name, value, start }) {
      if (name.type !== 'JSXIdentifier' || !TEXT_ATTRIBUTES.has(name.name) || !value) return;
      shown(start, outcomesOf(value.type === 'JSXExpressionContainer' ? value.expression : value));
    },
  });
  visitor.visit(parseSync(file, source).program);
  return scan;
}
