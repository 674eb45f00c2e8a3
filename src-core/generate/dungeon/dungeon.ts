import { InputError } from '../../input-error'
import { TOWER_SHAPE, type Floor } from '../../level/floors'
import { Level } from '../../level/level'
import { DEFAULT_LOOK } from '../../level/look'
import { formatCount, LIMITS } from '../../limits'
import { CLOSED } from '../../maze/maze'
import type { Size } from '../../maze/region'
import type { Random } from '../../random'
import { counted, listed } from '../../wording'
import { fitHero, type Difficulty } from '../difficulty'
import { Carving } from './carve'
import { planDungeon, type Demands, type Grid, type Plan } from './plan'
import { Stock } from './stock'

export interface DungeonOptions extends Demands {
  readonly difficulty: Difficulty
}

export const DEFAULT_DUNGEON: DungeonOptions = {
  locks: 3,
  vaults: 0,
  floors: 1,
  difficulty: 'normal',
}
export const DEFAULT_DUNGEON_LOOPS = 0.3

export const DUNGEON_LIMITS = {
  locks: { min: 0, max: 1000 },
  vaults: { min: 0, max: 1000 },
  floors: { min: 1, max: 100 },
}

/** From one room to the next, a wall included. Rooms shrink where the demands need more of them. */
const USUAL_PITCH = 7
const LEAST_PITCH = { flat: 3, withStairs: 4 }
/** Rooms grow in a huge dungeon, so that its things stay within a level's limits. */
const MOST_ROOMS = 20_000
/** Tried in turn: branches make a better dungeon, and a winding way holds more locks. */
const WINDINGS = [0.6, 0.6, 0.6, 0.8, 0.8, 0.8, 1, 1, 1, 0.3, 0]

/**
 * A dungeon that can be won, with no soft lock, and whose every lock must be opened.
 *
 * @param size Of each floor.
 * @throws InputError if it is too small for the options, or too large for a level.
 */
export function generateDungeon(
  size: Size,
  options: DungeonOptions,
  loops: number,
  random: Random,
): Level {
  const floors = layOutFloors(size, options.floors)
  const plan = findPlan(size, options, random)
  const level = Level.blank(
    Math.max(...floors.map(({ x, width }) => x + width)),
    Math.max(...floors.map(({ y, height }) => y + height)),
    {
      floors: floors.length > 1 ? floors : [],
      look: { ...DEFAULT_LOOK, theme: 'castle' },
      rules: { zeroHealth: 'dies' },
    },
  )
  level.maze.cells.fill(CLOSED)
  const carving = new Carving(level.maze, floors, plan, random)
  carving.addLoops(loops)
  fitHero(level, options.difficulty, new Stock(level, plan, carving, random).fill())
  return level
}

/** In rows, a wall apart. */
function layOutFloors({ width, height }: Size, count: number): Floor[] {
  const fitting = (side: number) => Math.floor((LIMITS.side.max + 1) / (side + 1))
  if (count > fitting(width) * fitting(height)) {
    const most = formatCount(LIMITS.side.max)
    throw new InputError(
      `${count} floors of ${width} × ${height} do not fit in a level, whose sides are at most ${most}`,
    )
  }
  const wished = Math.max(
    Math.sqrt((TOWER_SHAPE * count * height) / width),
    count / fitting(height),
  )
  const across = Math.min(Math.ceil(wished), count, fitting(width))
  return Array.from({ length: count }, (_, at) => ({
    name: `Floor ${at + 1}`,
    x: (at % across) * (width + 1),
    y: Math.floor(at / across) * (height + 1),
    ...{ width, height },
  }))
}

function findPlan(size: Size, demands: Demands, random: Random): Plan {
  const { locks, vaults, floors } = demands
  const gridOf = (pitch: number): Grid => ({
    columns: Math.floor((size.width - 1) / pitch),
    rows: Math.floor((size.height - 1) / pitch),
  })
  const roomsIn = ({ columns, rows }: Grid) => columns * rows * floors
  // Stairs up and down never share a room.
  const needed = Math.max(locks + vaults + floors, floors > 1 ? 2 * floors : 1)
  const least = floors > 1 ? LEAST_PITCH.withStairs : LEAST_PITCH.flat
  const roomy = Math.ceil(Math.sqrt((size.width * size.height * floors) / MOST_ROOMS))

  for (let pitch = Math.max(USUAL_PITCH, roomy); pitch >= least; pitch--) {
    const grid = gridOf(pitch)
    // While rooms can shrink, each lock gets a few, so that its key has to be looked for.
    if (roomsIn(grid) < (pitch > LEAST_PITCH.withStairs ? 2.5 * needed : needed)) continue
    const mustSnake = vaults === 0 && (pitch === least || roomsIn(grid) > MOST_ROOMS / 2)
    for (const winding of [...WINDINGS, ...(mustSnake ? (['snake'] as const) : [])]) {
      const plan = planDungeon(grid, demands, winding, random)
      if (plan) return plan
    }
  }

  const wanted = [counted(locks, 'lock')]
  if (vaults > 0) wanted.push(counted(vaults, 'vault'))
  if (floors > 1) wanted.push(counted(floors, 'floor'))
  const most = roomsIn(gridOf(least))
  const cause =
    most < needed
      ? `it holds ${counted(most, 'room')} and needs ${formatCount(needed)}`
      : `its ${counted(most, 'room')} gave too few dead ends beside a way that long`
  throw new InputError(
    `a dungeon of ${size.width} × ${size.height} is too small for ${listed(wanted)}: ${cause}`,
  )
}
