import { findRegions } from '../../analysis/regions'
import { CLOSED, type Maze } from '../../maze/maze'
import { counted } from '../../wording'
import type { GivenLabels, MapObject } from '../objects/classify'
import { nodesOf, type TileLayers } from './read-walls'
import { forEachRow, isSurelyFull, MOST_TILES, type TileWalls } from './tile-layer'

/** What a legend or a project calls the cells that no layer has a tile on. */
const VOID = 'void'

/** Where the floor is painted, a hero does not walk off it. Void that walls keep off is left alone. */
export function closeVoid(
  { source, map, layers }: TileLayers,
  walls: TileWalls,
  objects: readonly MapObject[],
  given: GivenLabels,
): void {
  const { maze } = walls
  const said = given.find([VOID])?.meaning
  const cellsOf = (...kinds: string[]) =>
    objects
      .filter(({ kind = '', x, y }) => kinds.includes(kind) && maze.isOpen(x, y))
      .map(({ x, y }) => maze.indexOf(x, y))
  const starts = cellsOf('heroes')
  if (said ? said !== 'wall' : starts.length === 0) return
  if (layers.length * maze.cells.length > MOST_TILES) return
  if (!said && layers.some(({ node }) => isSurelyFull(map, node, walls))) return
  const painted = new Uint8Array(maze.cells.length)
  forEachRow(source, map, nodesOf(layers), walls, (row, start) => {
    for (let x = 0; x < row.length; x++) if (row[x]) painted[start + x] = 1
  })
  const others = cellsOf('exits', 'monsters', 'items')
  const isFloorPainted =
    starts.every((cell) => painted[cell]) &&
    2 * others.filter((cell) => painted[cell]).length >= others.length
  if (!said && !(isFloorPainted && reachesVoid(maze, painted, starts))) return

  // Whatever the designer has put out there is meant to be stood on.
  for (const cell of [...starts, ...others]) painted[cell] = 1
  let closed = 0
  for (let cell = 0; cell < painted.length; cell++) {
    if (painted[cell] || maze.cells[cell] === CLOSED) continue
    maze.cells[cell] = CLOSED
    closed++
  }
  source.choices.objects = [
    ...(source.choices.objects ?? []),
    { type: VOID, count: closed, meaning: 'wall' },
  ]
  if (said) return
  source.warn(
    `the void, ${counted(closed, 'cell')} with no tile in any layer, was read as wall and not as floor`,
    'legend',
  )
}

function reachesVoid(maze: Maze, painted: Uint8Array, starts: readonly number[]): boolean {
  if (!painted.includes(0)) return false
  const { labels } = findRegions(maze)
  const reached = new Set(starts.map((cell) => labels[cell]))
  return painted.some((isPainted, cell) => !isPainted && reached.has(labels[cell]))
}
