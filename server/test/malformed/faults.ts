import fc from 'fast-check';
import { placesOf } from './body-places';
import { escape, type Draft } from './draft';
import * as odd from './odd-values';

/** Breaks one part of a valid request. */
export type Fault = (draft: Draft) => Partial<Draft>;

const escapedText = (schema, name: string, ids: string[]) =>
  fc.oneof(
    { weight: 4, arbitrary: odd.oddValue(schema, name, ids).map(escape) },
    fc.constantFrom(...odd.BAD_ESCAPES),
  );

function inParameter({ name, in: where, schema = {} }, ids: string[]): fc.Arbitrary<Fault> {
  const text = escapedText(schema, name, ids);
  if (where === 'path')
    return text.map((value) => ({ params }) => ({ params: { ...params, [name]: value } }));
  return fc.array(text, { minLength: 1, maxLength: 2 }).map((values) => ({ query }) => ({
    query: [
      ...query.filter((pair) => !pair.startsWith(`${name}=`)),
      ...values.map((value) => `${name}=${value}`),
    ],
  }));
}

function inBody(schema, takesForms: boolean, ids: string[]): fc.Arbitrary<Fault>[] {
  const files = fc
    .tuple(fc.uint8Array(), odd.oddText(ids))
    .map(([bytes, name]) => new File([bytes], name));
  return placesOf(schema).map(({ name, schema, put }) => {
    const value = odd.oddValue(schema, name, ids);
    const values = takesForms
      ? fc.oneof({ weight: schema.format === 'binary' ? 1 : 9, arbitrary: value }, files)
      : value;
    return values.map((value) => ({ body, isForm }) => ({
      body: put(Buffer.isBuffer(body) ? undefined : body, value),
      isForm: isForm || value instanceof File,
    }));
  });
}

const withHeader =
  (name: string, value: string): Fault =>
  ({ headers }) => ({ headers: { ...headers, [name]: value } });

const inHeaders = (ids: string[]) =>
  fc.oneof(
    fc
      .tuple(fc.constantFrom(...odd.HEADERS), fc.constantFrom(...odd.HEADER_VALUES))
      .map(([name, value]) => withHeader(name, value)),
    fc
      .tuple(fc.constantFrom(...odd.COOKIES), escapedText({}, '', ids))
      .map(([name, value]) => withHeader('cookie', `${name}=${value}`)),
  );

const inEncoding = fc.oneof(
  fc.constantFrom(...odd.CONTENT_TYPES).map((type) => withHeader('content-type', type)),
  fc.nat().map((at) => () => ({ damage: (bytes) => bytes.subarray(0, at % bytes.length) })),
  fc.tuple(fc.nat(), fc.nat(255)).map(([at, byte]) => () => ({
    damage: (bytes) => Buffer.from(bytes).fill(byte, at % bytes.length, (at % bytes.length) + 1),
  })),
  fc
    .constantFrom('['.repeat(50_000) + ']'.repeat(50_000), '\ufeff{}', '{"a":1e999}', 'null')
    .map((text) => () => ({ damage: () => Buffer.from(text) })),
);

/** The ways to break a call to an operation of the OpenAPI description. */
export function faultsOf({ method, parameters = [], requestBody }, ids: string[]) {
  const [[type, media] = []] = Object.entries(requestBody?.content ?? {});
  const described = [
    ...parameters.map((parameter) => inParameter(parameter, ids)),
    ...(media ? inBody(media.schema, type === 'multipart/form-data', ids) : []),
  ];
  return fc.oneof(
    { weight: 2, arbitrary: inHeaders(ids) },
    { weight: 1, arbitrary: inParameter({ name: '__proto__', in: 'query' }, ids) },
    ...(method === 'GET' ? [] : [{ weight: 3, arbitrary: inEncoding }]),
    ...(described.length > 0 ? [{ weight: 14, arbitrary: fc.oneof(...described) }] : []),
  ) as fc.Arbitrary<Fault>;
}
