import { counted } from '../../../wording'
import { at } from '../../phrases'
import { reason, type Reason } from '../reason'
import { WALL, type SpotMap, type Sokoban } from './spot-map'
import { FrozenBlocks } from './frozen'
import type { BlockGoal } from './block-goal'
import { distancesTo } from './push-distances'

const general = (message: string): Reason => reason('locks', message)

export const NO_ORDER = general('no order of pushes brings a block onto every plate')

function about({ width }: Sokoban, thing: string, cell: number, fault: string): Reason {
  const place = { x: cell % width, y: Math.floor(cell / width) }
  return reason('locks', `the ${thing} ${at(place)} ${fault}`, place)
}

/** What counting shows. */
export function findShortage(level: Sokoban, floor: SpotMap): Reason | null {
  const { blocks, plates } = level
  if (blocks.length < plates.length) {
    const few = blocks.length === 0 ? 'no block' : `only ${counted(blocks.length, 'block')}`
    return general(`the level has ${counted(plates.length, 'heavy plate')} and ${few}`)
  }
  const isWalledOff = (cell: number) => floor.spots[cell] === WALL
  const [hasBlock, hasPlate] = [new Set(blocks), new Set(plates)]
  const plate = plates.find((cell) => isWalledOff(cell) && !hasBlock.has(cell))
  if (plate !== undefined) return about(level, 'plate', plate, 'is walled off from the hero')
  if (floor.spare >= 0) return null
  const block = blocks.find((cell) => isWalledOff(cell) && !hasPlate.has(cell))!
  return about(level, 'block', block, 'is walled off from the hero')
}

/** What shows on the board before the first push. */
export function findDeadlock(level: Sokoban, goal: BlockGoal): Reason | null {
  const { floor, budget } = goal.board
  const { blocks, plates, cells, spare, isPlate } = floor
  const frozen = new FrozenBlocks(goal)
  const dead = blocks.filter((spot) => goal.distances[spot] === Infinity)
  if (dead.length > spare) {
    const others = spare > 0 ? ', and too few others can' : ''
    return about(level, 'block', cells[dead[0]], `can never be pushed onto a plate${others}`)
  }
  const stuck = blocks.find((spot) => !isPlate[spot] && frozen.countAround(spot) > spare)
  if (stuck !== undefined) {
    return about(level, 'block', cells[stuck], 'is among blocks that are stuck off the plates')
  }
  if (goal.fewestPushes() >= 0) return null
  const fromBlocks = distancesTo(floor, blocks, 'pull', budget)
  const bare = plates.find((spot) => fromBlocks[spot] === Infinity)
  if (bare !== undefined)
    return about(level, 'plate', cells[bare], 'is out of reach of every block')
  return general('some of the plates can be reached by too few blocks')
}
