// What people read goes through the catalogs, as two ESLint rules.

const TRANSLATING = /^(t|plural|format(Date|DateTime|EventTime|Time|Price|Number|Digits|List))$/;
/** Their strings are for programs, or for the developer's console. */
const TECHNICAL_CALL =
  /^(t|plural|request|fetchRoute|matchMedia|querySelector(All)?|closest|matches|invalidateTags|\w*Error|DOMException|log|warn)$/;
const TECHNICAL_PROPERTY =
  /^(className|rel|sizes|srcSet|d|viewBox|transform|preserveAspectRatio|autoComplete|accept|rootMargin|aria-keyshortcuts|(provides|invalidates)Tags)$/;
const TECHNICAL_NAME = /^(\w*[tT]agTypes|\w*(_TAGS?|_KEYS?|_SIZES|_QUERY|_SELECTOR|_HEADER))$/;
const TEXT_ATTRIBUTE =
  /^(alt|title|label|placeholder|hint|aria-(label|description|roledescription|valuetext))$/;

const hasLetters = (text) => /\p{L}{2}/u.test(text);
/** A capitalised word, shouting, or two words in a row. */
const readsAsWords = (text) =>
  /^\s*\p{Lu}\p{Ll}+(?![\w-])|\p{Lu}{2,} \p{Lu}{2,}|\p{L}{2,}[,.:]? \p{L}{2,}/u.test(text);

const nameOf = (node) => node?.name?.name ?? node?.name ?? node?.property?.name ?? '';

function isTechnical(node) {
  for (let child = node, up = node.parent; up; child = up, up = up.parent) {
    if (/^(Import|TSLiteralType$)/.test(up.type) || up.source === child) return true;
    if (up.type === 'SwitchCase' && up.test === child) return true;
    if (up.type === 'BinaryExpression' && up.operator.includes('=')) return true;
    if (up.type === 'Property' && up.key === child) return true;
    if (up.type === 'MemberExpression' && up.property === child) return true;
    if (up.type === 'JSXAttribute') return TECHNICAL_PROPERTY.test(nameOf(up));
    if (TECHNICAL_PROPERTY.test(nameOf(up.key))) return true;
    if (TECHNICAL_NAME.test(nameOf(up.key ?? up.id))) return true;
    if (up.callee && up.callee !== child && TECHNICAL_CALL.test(nameOf(up.callee))) {
      // A value for a placeholder is read by people too.
      const isValue = TRANSLATING.test(nameOf(up.callee)) && child !== node;
      return !isValue || nameOf(node.parent.key) === 'context';
    }
  }
  return false;
}

const PASSES_ON = /^(JSXExpressionContainer|ConditionalExpression|LogicalExpression)$/;

/** Whether the string goes straight onto the page, where even one lower-case word is text. */
function isShown({ parent }) {
  if (PASSES_ON.test(parent.type)) return isShown(parent);
  if (parent.type === 'JSXAttribute') return TEXT_ATTRIBUTE.test(nameOf(parent));
  return parent.type === 'JSXElement' || parent.type === 'JSXFragment';
}

export const literalText = {
  meta: {
    messages: { literal: 'Give this text to `t` or `plural`, as part of a whole sentence.' },
  },
  create(context) {
    function check(node, text) {
      const isText = isShown(node) ? hasLetters(text) : readsAsWords(text);
      if (isText && !isTechnical(node)) context.report({ node, messageId: 'literal' });
    }
    return {
      JSXText: (node) => check(node, node.value),
      Literal: (node) => typeof node.value === 'string' && check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.raw).join('0')),
    };
  },
};

export const translateLate = {
  meta: {
    messages: {
      early: 'Call this in a function. The server loads a file once, for all languages.',
    },
  },
  create: (context) => ({
    'CallExpression:not(:function CallExpression)'(node) {
      const callee = context.sourceCode.getText(node.callee);
      if (TRANSLATING.test(callee) || /^\w*MESSAGES[\w.]+$/.test(callee))
        context.report({ node, messageId: 'early' });
    },
  }),
};

const IN_A_REPLY = [
  'Property[key.name=/^(message|error)$/]',
  'VariableDeclarator[id.name="message"]',
  'CallExpression[callee.property.name=/^(string|number|boolean|enum|int|min|max|regex|refine|array|object)$/]',
];

/** For `no-restricted-syntax`: a reply's `message`, or a zod message, that is English for everybody. */
export const LITERAL_REPLY = {
  selector: `:matches(${IN_A_REPLY.join()}) > :matches(Literal[value=/ /], TemplateLiteral)`,
  message: 'Give this text to `t`. A zod message is a function: `{ error: () => t(…) }`.',
};
