// What gives way to a thing that is newly placed.
import type { Level, ThingKind } from '../level/level'
import type { Position } from '../maze/cell'
import { Region } from '../maze/region'
import { KINDS } from '../mechanics/kinds'
import type { Change } from './change'
import { paint } from './paint'
import { placeProblem, replacedGround } from './place'

/** What is a wall of sorts, as a door, gate or lever is, goes straight into one. */
function opensWall({ maze }: Level, kind: ThingKind, { x, y }: Position): boolean {
  const { isWall, isOpaque } = KINDS[kind].play
  return Boolean(isWall ?? isOpaque) && maze.contains(x, y) && !maze.isOpen(x, y)
}

export const newPlaceProblem = (level: Level, kind: ThingKind, at: Position): string | null =>
  opensWall(level, kind, at)
    ? null
    : placeProblem(level, kind, at, new Set(replacedGround(level, kind, at)))

export const makeWay = (level: Level, kind: ThingKind, at: Position): Change[] =>
  opensWall(level, kind, at) || replacedGround(level, kind, at).length > 0
    ? paint(level, Region.fromCells([at]), { type: 'floor' })
    : []
