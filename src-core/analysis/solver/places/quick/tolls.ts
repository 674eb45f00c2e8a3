import { fightCost } from '../../../../mechanics/fight'
import type { Position } from '../../../../maze/cell'
import type { Puzzle } from '../puzzle'

/** More than any hero can pay. */
const BARRED = 2 ** 30

/** What each cell costs a hero who takes no item and so opens no door, and what turn 0 costs. */
export function tollsOf({ level, hero, start, budget }: Puzzle) {
  const tolls = new Int32Array(level.maze.cells.length)
  const cellOf = ({ x, y }: Position) => level.maze.indexOf(x, y)
  budget.spend(level.monsters.length + level.traps.length + level.doors.length)
  for (const monster of level.monsters) {
    tolls[cellOf(monster)] = Math.min(BARRED, fightCost(monster, hero))
  }
  const firstToll = tolls[start]
  for (const trap of level.traps) tolls[cellOf(trap)] += trap.damage
  for (const door of level.doors) tolls[cellOf(door)] = BARRED
  return { tolls, firstToll }
}
