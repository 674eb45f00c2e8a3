const MOST_REMEMBERED = 2000

/** `make`, called once for each key. It starts afresh when there have been too many. */
export function remember<Key, Value>(
  make: (key: Key) => Value,
  most = MOST_REMEMBERED,
): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    let value = known.get(key)
    if (value === undefined) {
      if (known.size >= most) known.clear()
      known.set(key, (value = make(key)))
    }
    return value
  }
}

/** `make`, called once for each object, which must never change. The result lives as long as it does. */
export function rememberWith<Key extends object, Value>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => {
    let value = known.get(key)
    if (value === undefined) known.set(key, (value = make(key)))
    return value
  }
}
