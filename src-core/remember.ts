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
