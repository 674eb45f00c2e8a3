/** `array`, or a copy with room for `length` and as much again. */
export function withRoom<
  List extends Int32Array | Uint32Array | Float64Array | Uint16Array | Uint8Array,
>(array: List, length: number): List {
  if (length <= array.length) return array
  const larger = new (array.constructor as new (length: number) => List)(2 * length)
  larger.set(array)
  return larger
}
