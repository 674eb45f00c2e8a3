import { CLOSED, OPEN, type Maze } from '../maze/maze'
import { DisjointSets } from './disjoint-sets'
import { Spread } from './spread'

/**
 * Digs short tunnels until all the floor hangs together. All patches of floor spread through the
 * walls at once, and two that meet are joined there.
 *
 * @param mayDig 0 on the cells that must stay as they are.
 */
export function connectFloor(maze: Maze, mayDig?: Uint8Array): void {
  const { cells } = maze
  const spread = new Spread(maze)
  const { patchOf, patchCount } = numberPatches(maze, spread)
  if (patchCount < 2) return

  const joined = new DisjointSets(patchCount + 1)
  const stepBack = new Int16Array(cells.length)
  const digBack = (cell: number) => {
    for (; cells[cell] === CLOSED; cell += stepBack[cell]) cells[cell] = OPEN
  }
  spread.run((from, to) => {
    if (patchOf[to] === patchOf[from] || (patchOf[to] === 0 && mayDig?.[to] === 0)) return
    if (patchOf[to] === 0) {
      patchOf[to] = patchOf[from]
      stepBack[to] = from - to
      spread.add(to)
    } else if (joined.join(patchOf[from], patchOf[to])) {
      digBack(from)
      digBack(to)
    }
  })
}

/** Numbers the patches of floor from 1, and adds all their cells to `spread`. */
function numberPatches({ cells }: Maze, spread: Spread) {
  const patchOf = new Int32Array(cells.length)
  let patchCount = 0
  const claim = (_: number, cell: number) => {
    if (cells[cell] === CLOSED || patchOf[cell] !== 0) return
    patchOf[cell] = patchCount
    spread.add(cell)
  }
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === CLOSED || patchOf[cell] !== 0) continue
    const first = spread.reached.length
    patchCount++
    claim(cell, cell)
    spread.run(claim, first)
  }
  return { patchOf, patchCount }
}
