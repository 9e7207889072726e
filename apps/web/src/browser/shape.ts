/**
 * A stored value, if it has the shape: a test, or an example. It is like an example if it has the same type and at least
 * its fields. A list loses only the items that are unlike the example's first. An example of null says nothing.
 */
export function inShape(stored: unknown, shape: unknown): unknown {
  if (Array.isArray(shape) && Array.isArray(stored)) return stored.filter((item) => isLike(item, shape[0]));
  return (typeof shape === 'function' ? shape(stored) : isLike(stored, shape)) ? stored : undefined;
}

function isLike(value: unknown, example: unknown): boolean {
  if (example === null || example === undefined) return true;
  if (value === null || typeof value !== typeof example) return false;
  if (Array.isArray(example)) return Array.isArray(value) && value.every((item) => isLike(item, example[0]));
  if (typeof example !== 'object') return true;
  const fields = value as Record<string, unknown>;
  return !Array.isArray(value) && Object.entries(example).every(([key, inner]) => isLike(fields[key], inner));
}
