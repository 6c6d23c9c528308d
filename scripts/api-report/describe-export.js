import ts from 'typescript';

const LINE_LENGTH = 100;
const LONGEST_INFERRED_TYPE = 160;

const printer = ts.createPrinter({ removeComments: true });

/** A node as its author wrote it, on one line and without comments. */
const written = (node) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/\s+/g, ' ')
    .replace(/; }/g, ' }');

const isOwn = (node) => !node.getSourceFile().fileName.includes('/node_modules/');

const typeParameters = ({ typeParameters: list }) =>
  list ? `<${list.map(written).join(', ')}>` : '';

/** Members on one line if they fit, and otherwise one a line, so that a diff shows which changed. */
function withMembers(before, members, after = '') {
  const line = `${before}{ ${members.join('; ')} }${after}`;
  if (line.length <= LINE_LENGTH || members.length === 0) return line;
  return [`${before}{`, ...members.map((member) => `  ${member}`), `}${after}`].join('\n');
}

/** A library's inferred type can run to pages. Its name says enough. */
function inferred(type, checker) {
  const text = checker.typeToString(
    checker.getBaseTypeOfLiteralType(type),
    undefined,
    ts.TypeFormatFlags.NoTruncation,
  );
  // `typeof create$2` is a bundler's name, which changes with the library's every release.
  if (text.length <= LONGEST_INFERRED_TYPE && !text.startsWith('typeof ')) return text;
  if (checker.isTupleType(type)) return text;
  if (type.aliasSymbol) return `${type.aliasSymbol.name}<…>`;
  return type.getCallSignatures().length > 0 ? '(…) => …' : '{ … }';
}

/** What an interface extends and declares. The members of shared's own bases count as its own. */
function shapeOf(node, checker) {
  const shape = {
    bases: [],
    members: node.members.map((member) => written(member).replace(/;$/, '')),
  };
  for (const base of node.heritageClauses?.flatMap(({ types }) => types) ?? []) {
    const declaration = ownInterfaceAt(base, checker);
    const inherited = declaration
      ? shapeOf(declaration, checker)
      : { bases: [written(base)], members: [] };
    shape.bases.push(...inherited.bases);
    shape.members.push(...inherited.members);
  }
  return shape;
}

function ownInterfaceAt(typeNode, checker) {
  const [node] = checker.getTypeAtLocation(typeNode).symbol?.declarations ?? [];
  return node && ts.isInterfaceDeclaration(node) && isOwn(node) ? node : undefined;
}

function describeFunction(name, node, checker) {
  const signature = checker.getSignatureFromDeclaration(node);
  const result = node.type ? written(node.type) : inferred(signature.getReturnType(), checker);
  const head = `function ${name}${typeParameters(node)}(`;
  const [first] = node.parameters;
  const isComponent = /^[A-Z]/.test(name);

  // A component's props are rarely exported, so their name alone would hide a change.
  if (isComponent && first?.type) {
    const props = ts.isTypeLiteralNode(first.type)
      ? first.type
      : ownInterfaceAt(first.type, checker);
    if (props) {
      const { bases, members } = shapeOf(props, checker);
      return withMembers(`${head}props: ${[...bases, ''].join(' & ')}`, members, `): ${result}`);
    }
  }
  const parameters = node.parameters.map((parameter) => {
    const label = ts.isIdentifier(parameter.name)
      ? parameter.name.text
      : isComponent
        ? 'props'
        : 'options';
    const type = parameter.type
      ? written(parameter.type)
      : inferred(checker.getTypeAtLocation(parameter), checker);
    const optional = checker.isOptionalParameter(parameter) ? '?' : '';
    return `${parameter.dotDotDotToken ? '...' : ''}${label}${optional}: ${type}`;
  });
  return `${head}${parameters.join(', ')}): ${result}`;
}

function describeConstant(name, node, checker) {
  if (node.type) return `const ${name}: ${written(node.type)}`;
  const type = checker.getTypeAtLocation(node.name);
  const [literal] = type.symbol?.declarations ?? [];
  if (!literal || !ts.isObjectLiteralExpression(literal) || !isOwn(literal))
    return `const ${name}: ${inferred(type, checker)}`;
  const members = type
    .getProperties()
    .map((member) => `${member.name}: ${inferred(checker.getTypeOfSymbol(member), checker)}`);
  return withMembers(`const ${name}: `, members);
}

/** The signature of something that shared declares. It starts with a keyword and the name. */
export function describeExport(name, { declarations: [node] }, checker) {
  if (ts.isFunctionDeclaration(node)) return describeFunction(name, node, checker);
  if (ts.isInterfaceDeclaration(node)) {
    const { bases, members } = shapeOf(node, checker);
    const heritage = bases.length > 0 ? ` extends ${bases.join(', ')}` : '';
    return withMembers(`interface ${name}${typeParameters(node)}${heritage} `, members);
  }
  if (ts.isTypeAliasDeclaration(node)) {
    const head = `type ${name}${typeParameters(node)} = `;
    return ts.isTypeLiteralNode(node.type)
      ? withMembers(head, shapeOf(node.type, checker).members)
      : head + written(node.type);
  }
  const { initializer } = node;
  return initializer && ts.isArrowFunction(initializer)
    ? describeFunction(name, initializer, checker)
    : describeConstant(name, node, checker);
}
