import type { BlockBoard } from './block-board'
import { LETTERS, opposite } from './spot-map'
import type { PushTrail } from './search-tree'

/** The moves that make a trail's pushes, with the shortest walks between them. */
export function scriptOfPushes(board: BlockBoard, trail: PushTrail): string {
  const { neighbors } = board.floor
  const letters: string[] = []
  let hero: number = board.floor.hero
  board.load(trail[0])
  for (const next of trail.slice(1)) {
    const after = new Set(next)
    const block = board.blocks.findIndex((spot) => !after.has(spot))
    const from = board.blocks[block]
    const to = next.find((spot) => !board.hasBlock[spot])!
    const push = neighbors.subarray(4 * from, 4 * from + 4).indexOf(to)
    const behind = neighbors[4 * from + opposite(push)]
    board.walkFrom(hero, behind)
    for (const step of board.wayTo(behind)) letters.push(LETTERS[step])
    board.move(block, to)
    hero = from
    letters.push(LETTERS[push])
  }
  return letters.join('')
}
