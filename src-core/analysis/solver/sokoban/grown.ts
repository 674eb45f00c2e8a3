/** A copy of `array` with room for as much again. */
export function grown<Numbers extends Int32Array | Uint16Array>(array: Numbers): Numbers {
  const larger = new (array.constructor as new (length: number) => Numbers)(2 * array.length)
  larger.set(array)
  return larger
}
