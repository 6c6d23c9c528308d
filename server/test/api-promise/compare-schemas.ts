// Each comparison lists what a program that was written for the `old` JSON Schema would miss.

const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];

const variantsOf = (schema) =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ??
  [schema.type].flat().map((type) => ({ ...schema, type }));

const valuesOf = (schema) => ('const' in schema ? [schema.const] : schema.enum);

const isWithin = (narrow, wide) =>
  !wide.type || narrow.type === wide.type || (narrow.type === 'integer' && wide.type === 'number');

/** Holds each old variant to the present one that comes closest. */
function compareVariants(old, present, at, isComparable, compare): string[] {
  return variantsOf(old).flatMap((variant) => {
    const [closest] = variantsOf(present)
      .filter((other) => isComparable(variant, other))
      .map((other) => compare(variant, other, at))
      .sort((a, b) => a.length - b.length);
    return closest ?? [`${at} cannot be ${variant.type ?? 'anything'}`];
  });
}

function compareParts(old, present, at, compare): string[] {
  const fields = Object.keys(old.properties ?? {}).flatMap((name) =>
    present.properties?.[name]
      ? compare(old.properties[name], present.properties[name], `${at}.${name}`)
      : `${at}.${name} is gone`,
  );
  const members = ['items', 'additionalProperties', 'propertyNames']
    .filter((key) => old[key] && present[key])
    .flatMap((key) => compare(old[key], present[key], `${at}[]`));
  return [...fields, ...members];
}

const lostValues = (old, present, at): string[] =>
  (valuesOf(old) ?? [])
    .filter((value) => valuesOf(present)?.includes(value) === false)
    .map((value) => `${at} cannot be ${JSON.stringify(value)}`);

const requiredOnlyIn = (one, other): string[] =>
  (one.required ?? []).filter((name) => !other.required?.includes(name));

function compareInputVariant(old, present, at): string[] {
  const tightened = [
    ...UPPER_BOUNDS.filter((key) => present[key] < (old[key] ?? Infinity)),
    ...LOWER_BOUNDS.filter((key) => present[key] > (old[key] ?? -Infinity)),
    ...['pattern', 'format'].filter((key) => present[key] && present[key] !== old[key]),
    ...(valuesOf(present) && !valuesOf(old) ? ['enum'] : []),
    ...(present.additionalProperties === false && old.additionalProperties !== false
      ? ['additionalProperties']
      : []),
  ];
  const hasOtherDefault =
    JSON.stringify(old.default ?? present.default) !== JSON.stringify(present.default);
  return [
    ...tightened.map((key) => `${at} has a stricter ${key}`),
    ...(hasOtherDefault ? [`${at} has another default`] : []),
    ...requiredOnlyIn(present, old).map((name) => `${at}.${name} is required`),
    ...lostValues(old, present, at),
    ...compareParts(old, present, at, compareInput),
  ];
}

/** Whatever `old` accepted must be accepted. */
export function compareInput(old, present, at: string): string[] {
  return compareVariants(old, present, at, isWithin, compareInputVariant);
}

const compareOutputVariant = (old, present, at): string[] => [
  ...requiredOnlyIn(old, present)
    .filter((name) => present.properties?.[name])
    .map((name) => `${at}.${name} may be absent`),
  ...lostValues(old, present, at),
  ...compareParts(old, present, at, compareOutput),
];

/** Every field of `old` must come, with its type. Further fields and further values are welcome. */
export function compareOutput(old, present, at: string): string[] {
  const strangers = variantsOf(present).filter(
    (variant) => !variantsOf(old).some((known) => isWithin(variant, known)),
  );
  if (strangers.length > 0)
    return strangers.map(({ type }) => `${at} may be ${type ?? 'anything'}`);
  return compareVariants(old, present, at, (a, b) => isWithin(b, a), compareOutputVariant);
}
