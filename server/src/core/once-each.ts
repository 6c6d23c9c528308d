/** Works out a value once for each object, and keeps it for as long as that object lives. */
export function onceEach<Owner extends object, Value>(
  begin: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    let value = values.get(owner);
    if (value === undefined) values.set(owner, (value = begin(owner)));
    return value;
  };
}
