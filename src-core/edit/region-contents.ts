import { THING_KINDS, type Level, type ThingKind } from '../level/level'
import { CLOSED } from '../maze/maze'
import type { Region } from '../maze/region'
import { placedIn } from './things-in'

export type Contents = Record<ThingKind | 'walls' | 'gold', number>

/** Counts what is in `region`, which lies on the level. Gold counts in coins, those under walls too. */
export function contentsOf(level: Level, region: Region): Contents {
  const { width, maze, terrain } = level
  const contents = { walls: 0, gold: 0 } as Contents
  region.forEachSpan((y, left, right) => {
    for (let index = y * width + left; index < y * width + right; index++) {
      if (maze.cells[index] === CLOSED) contents.walls++
      contents.gold += terrain.gold[index]
    }
  })
  for (const kind of THING_KINDS) {
    contents[kind] = placedIn(level.things(kind), region).length
  }
  return contents
}
