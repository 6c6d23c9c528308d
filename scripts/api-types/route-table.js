import { isDeepStrictEqual } from 'node:util';

/** An object schema from `{ name, schema, required }` fields, or nothing if there are none. */
function objectOf(fields) {
  const present = fields.filter(({ schema }) => schema);
  if (present.length === 0) return undefined;
  return {
    type: 'object',
    properties: Object.fromEntries(present.map(({ name, schema }) => [name, schema])),
    required: present.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** What a route takes and gives, under the names that `request` uses. */
function describeRoute({ parameters = [], requestBody, responses }) {
  const path = objectOf(parameters.filter((parameter) => parameter.in === 'path'));
  const params = objectOf(parameters.filter((parameter) => parameter.in === 'query'));
  const { 'multipart/form-data': form, ...bodies } = requestBody?.content ?? {};
  const [body] = Object.values(bodies);
  // Where a route takes either, the browser sends a form only if it can carry a file.
  const isForm = form && (!body || JSON.stringify(form).includes('"binary"'));
  const replies = Object.entries(responses)
    .filter(([status]) => status.startsWith('2'))
    .flatMap(([, { content = {} }]) => Object.values(content).map(({ schema }) => schema))
    // A file's several content types are one type here.
    .filter((schema, at, all) => all.findIndex((one) => isDeepStrictEqual(one, schema)) === at);

  return objectOf([
    { name: 'path', schema: path, required: true },
    { name: 'params', schema: params, required: params?.required.length > 0 },
    { name: isForm ? 'form' : 'body', schema: (isForm ? form : body)?.schema, required: true },
    { name: 'reply', schema: replies.length > 0 ? { oneOf: replies } : {}, required: true },
  ]);
}

/** Adds the schema `ApiRoutes`, which has a property such as `GET /events/{id}` for each route. */
export function withRouteTable(description) {
  const routes = Object.entries(description.paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        name: `${method.toUpperCase()} ${path.replace(/^\/api/, '')}`,
        schema: describeRoute(operation),
        required: true,
      })),
    )
    .sort((a, b) => (a.name < b.name ? -1 : 1));

  const table = structuredClone(description);
  // zod says `readOnly` of a frozen list, and the generator would leave such a field out.
  table.components.schemas.ApiRoutes = JSON.parse(JSON.stringify(objectOf(routes)), (key, value) =>
    key === 'readOnly' ? undefined : value,
  );
  // The generator writes only the schemas that some route uses.
  const content = { 'application/json': { schema: { $ref: '#/components/schemas/ApiRoutes' } } };
  table.paths['/routes'] = { get: { responses: { 200: { description: '', content } } } };
  return table;
}
