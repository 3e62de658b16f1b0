// Cases share one realm, so what a solution does to its globals and built-ins must be undone.

const CLASSES = [Object, Function, Array, String, Number, Map, Set];
const SHARED: readonly object[] = [
  globalThis,
  Math,
  JSON,
  ...CLASSES,
  ...CLASSES.map(({ prototype }) => prototype as object),
];

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

/** Notes the shared objects as they are, and gives the function that puts them back. */
export function saveGlobals(): () => void {
  const saved = SHARED.map((object) => {
    const keys = ownKeys(object);
    return { object, keys, descriptors: keys.map((key) => getOwnPropertyDescriptor(object, key)) };
  });
  keepDefinitionsRemovable();
  return () => {
    for (const { object, keys, descriptors } of saved) {
      const known = new Set(keys);
      for (const key of ownKeys(object)) if (!known.has(key)) deleteProperty(object, key);
      for (let at = 0; at < keys.length; at++) {
        const [was, is] = [descriptors[at], getOwnPropertyDescriptor(object, keys[at])];
        if (was && !(is && Object.is(is.value, was.value))) defineProperty(object, keys[at], was);
      }
    }
  };
}

/** A helper defined on `Array.prototype` would be there for good, and defining it again would throw. */
function keepDefinitionsRemovable(): void {
  const define = Object.defineProperty;
  Object.defineProperty = (object, key, descriptor) =>
    define(
      object,
      key,
      SHARED.includes(object as object) ? { ...descriptor, configurable: true } : descriptor,
    );
  Object.defineProperties = (object, descriptors) => {
    for (const key of ownKeys(descriptors)) Object.defineProperty(object, key, descriptors[key]);
    return object;
  };
}
