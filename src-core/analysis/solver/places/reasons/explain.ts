import { OPEN } from '../../../../maze/maze'
import { at, thingAt } from '../../../phrases'
import type { Puzzle } from '../puzzle'
import { reason, type Reason } from '../../reason'
import { lockedOut } from './locked-out'
import { outfought } from './outfought'

/** Why a level with an aim cannot be won. */
export function explain(puzzle: Puzzle): Reason | null {
  if (puzzle.bytesForASearch === 0) return null
  return walledOff(puzzle) ?? lockedOut(puzzle) ?? outfought(puzzle)
}

function walledOff({ level, rooms, hero, hasExit }: Puzzle): Reason | null {
  const { maze, terrain, monsters, items } = level
  const noWay = `no way leads from ${hero.name} ${at(hero)} to`
  if (hasExit) {
    return rooms.places.some(({ isExit }) => isExit)
      ? null
      : reason('walls', `${noWay} an exit`, hero)
  }
  const thing = [...monsters, ...items].find(({ x, y }) => !rooms.placeAt(maze.indexOf(x, y)))
  if (thing) return reason('walls', `${noWay} ${thingAt(thing)}`, thing)
  const pile = terrain.gold.findIndex(
    (gold, cell) => gold > 0 && maze.cells[cell] === OPEN && !rooms.placeAt(cell),
  )
  if (pile < 0) return null
  return reason('walls', `${noWay} the gold ${at(maze.positionOf(pile))}`, maze.positionOf(pile))
}
