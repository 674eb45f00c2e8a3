import { InputError } from '../input-error'
import { cellsOfFloors, TOWER_SHAPE } from '../level/floors'
import type { Level } from '../level/level'
import { formatCount, LIMITS } from '../limits'
import type { Position } from '../maze/cell'
import { OPEN } from '../maze/maze'
import { Region, type Rect, type Size } from '../maze/region'

/** The wall between two floors, which keeps a hero from walking across. */
const GAP = 1

export function isSolid({ maze, width }: Level, region: Region): boolean {
  let solid = true
  region.forEachSpan((y, left, right) => {
    solid &&= !maze.cells.subarray(y * width + left, y * width + right).includes(OPEN)
  })
  return solid
}

/** Where a new floor can lie: in solid wall beside another, or past the edge of the level. */
export function siteForFloor(level: Level, { width, height }: Size, wanted?: Position): Rect {
  const extent = ({ x, y }: Rect) =>
    Math.max(Math.max(level.width, x + width) / TOWER_SHAPE, Math.max(level.height, y + height))
  const isFree = ({ x, y }: Rect) => {
    const around = { x: x - GAP, y: y - GAP, width: width + 2 * GAP, height: height + 2 * GAP }
    if (x + width > LIMITS.side.max || y + height > LIMITS.side.max) return false
    if (!cellsOfFloors(level.floors).clip(around).isEmpty) return false
    return isSolid(level, Region.fromRect(around).within(level))
  }
  const atWanted = wanted && { x: wanted.x, y: wanted.y, width, height }
  if (atWanted && isFree(atWanted)) return atWanted
  const site = [...level.floors, Region.whole(level).bounds]
    .flatMap((beside) => [
      { x: beside.x + beside.width + GAP, y: beside.y, width, height },
      { x: beside.x, y: beside.y + beside.height + GAP, width, height },
    ])
    .concat({ x: 0, y: 0, width, height })
    .sort((a, b) => extent(a) - extent(b) || a.y - b.y || a.x - b.x)
    .find(isFree)
  if (site) return site
  const most = formatCount(LIMITS.side.max)
  throw new InputError(`there is no room for another floor; a level's side is at most ${most}`)
}
