// A grid as runs of equal values: a length and then the value, each in seven bits to a byte.
import type { Grid } from '#core/edit/grid-patch'

const MORE_FOLLOWS = 0x80
const MOST_BYTES_A_RUN = 10

export function packRuns(grid: Grid): Uint8Array<ArrayBuffer> {
  let bytes = new Uint8Array(1024)
  let length = 0
  const put = (number: number) => {
    for (; number >= MORE_FOLLOWS; number >>>= 7) bytes[length++] = number | MORE_FOLLOWS
    bytes[length++] = number
  }
  for (let start = 0, end = 0; start < grid.length; start = end) {
    while (end < grid.length && grid[end] === grid[start]) end++
    if (length + MOST_BYTES_A_RUN > bytes.length) {
      const grown = new Uint8Array(bytes.length * 2)
      grown.set(bytes)
      bytes = grown
    }
    put(end - start)
    put(grid[start])
  }
  return bytes.subarray(0, length)
}

export function unpackRuns<Target extends Grid>(bytes: Uint8Array, grid: Target): Target {
  let next = 0
  const take = () => {
    for (let number = 0, shift = 0; ; shift += 7) {
      const byte = bytes[next++]
      number |= (byte & ~MORE_FOLLOWS) << shift
      if (!(byte & MORE_FOLLOWS)) return number
    }
  }
  for (let cell = 0; next < bytes.length;) {
    const end = cell + take()
    const value = take()
    if (value === 0) cell = end
    while (cell < end) grid[cell++] = value
  }
  return grid
}
