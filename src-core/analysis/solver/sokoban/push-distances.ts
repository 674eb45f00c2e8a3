import type { Budget } from '../../budget'
import { opposite, WALL, type SpotMap } from './spot-map'

/** A search from the start pushes blocks. One from the end pulls them. */
export type Motion = 'push' | 'pull'

/** The fewest pushes or pulls that take a lone block from each spot to one of `targets`. */
export function distancesTo(
  { size, neighbors }: SpotMap,
  targets: Int32Array,
  motion: Motion,
  budget: Budget,
): Float32Array {
  const distances = new Float32Array(size).fill(Infinity)
  const queue = new Int32Array(size)
  queue.set(targets)
  for (const target of targets) distances[target] = 0
  for (let next = 0, end = targets.length; next < end; next++) {
    budget.spend(4)
    const to = queue[next]
    for (let direction = 0; direction < 4; direction++) {
      const from = neighbors[4 * to + direction]
      if (from === WALL || distances[from] < Infinity) continue
      const hero =
        neighbors[motion === 'push' ? 4 * from + direction : 4 * to + opposite(direction)]
      if (hero === WALL) continue
      distances[from] = distances[to] + 1
      queue[end++] = from
    }
  }
  return distances
}
