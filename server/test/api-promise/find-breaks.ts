import { compareInput, compareOutput } from './compare-schemas';

function withoutReferences(value, schemas) {
  return JSON.parse(JSON.stringify(value), (_key, part) =>
    part?.$ref ? withoutReferences(schemas[part.$ref.split('/').at(-1)], schemas) : part,
  );
}

/** By method and address. A caller never sends the name of a path's parameter, so it is left out. */
function operationsOf({ paths, components }) {
  return new Map(
    Object.entries(withoutReferences(paths, components.schemas)).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replace(/{.*?}/g, '{}')}`,
        { ...operation, path },
      ]),
    ),
  );
}

/** The path's, query's and headers' parameters, as the fields of one object. */
function parametersOf({ path, parameters = [] }) {
  const inPath = path.match(/{.*?}/g);
  const nameOf = ({ name, in: place }) => (place === 'path' ? inPath.indexOf(`{${name}}`) : name);
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((one) => [nameOf(one), one.schema])),
    required: parameters.filter(({ required }) => required).map(nameOf),
  };
}

const rolesOf = ({ security, description }): string[] | undefined =>
  security && /^Roles: (.*?)\./.exec(description)[1].split(', ');

function compareAccess(old, present): string[] {
  const allowed = rolesOf(present);
  if (!allowed) return [];
  const refused = (rolesOf(old) ?? ['visitors']).filter((role) => !allowed.includes(role));
  return refused.map((role) => `refuses ${role}`);
}

function compareContent(old, present, at, compare): string[] {
  if (old && !present) return [`${at} is gone`];
  return Object.entries(old?.content ?? {}).flatMap(([type, { schema }]) =>
    present.content?.[type]
      ? compare(schema, present.content[type].schema, at)
      : `${at} cannot be ${type}`,
  );
}

const compareOperation = (old, present): string[] => [
  ...(present.operationId === old.operationId ? [] : ['has another operationId']),
  ...compareAccess(old, present),
  ...compareInput(parametersOf(old), parametersOf(present), 'parameters'),
  ...(present.requestBody?.required && !old.requestBody?.required ? ['body is required'] : []),
  ...compareContent(old.requestBody, present.requestBody, 'body', compareInput),
  ...Object.entries(old.responses).flatMap(([status, reply]) =>
    compareContent(reply, present.responses[status], status, compareOutput),
  ),
];

/** What the `old` OpenAPI description promised and the `present` one does not. */
export function findBreaks(old, present): string[] {
  const offered = operationsOf(present);
  return [...operationsOf(old)].flatMap(([line, operation]) =>
    (offered.has(line) ? compareOperation(operation, offered.get(line)) : ['is gone']).map(
      (what) => `${line} ${what}`,
    ),
  );
}
