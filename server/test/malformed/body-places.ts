/** Somewhere in a body that its schema describes. */
interface Place {
  name: string;
  schema;
  /** A copy of `body` with `value` here. What must surround it is made up if it is missing. */
  put: (body, value: unknown) => unknown;
}

const variantsOf = (schema) => schema.anyOf ?? schema.oneOf ?? [];

function exampleOf(schema, index = 0) {
  const [variant] = variantsOf(schema);
  if (variant) return exampleOf(variant);
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'array') {
    return Array.from({ length: schema.minItems ?? 1 }, (_, n) => exampleOf(schema.items, n));
  }
  if (schema.type !== 'object')
    return { string: `sample${index}`, boolean: true }[schema.type] ?? 1;
  const required = schema.required ?? [];
  return Object.fromEntries(required.map((name) => [name, exampleOf(schema.properties[name])]));
}

function placesWithin(schema): Place[] {
  const fields = schema.items ? { 0: schema.items } : { ...schema.properties, unexpected: {} };
  if (schema.type !== 'object' && !schema.items) return [];
  return Object.entries(fields).flatMap(([key, field]) =>
    placesOf(field, key).map((place) => ({
      ...place,
      put(body, value) {
        const around = body ?? exampleOf(schema);
        const copy = schema.items ? [...around] : { ...around };
        return Object.assign(copy, { [key]: place.put(copy[key], value) });
      },
    })),
  );
}

/** The body itself, and every field and item at any depth, optional or not. */
export const placesOf = (schema, name = 'body'): Place[] => [
  { name, schema, put: (_body, value) => value },
  ...[schema, ...variantsOf(schema)].flatMap(placesWithin),
];
