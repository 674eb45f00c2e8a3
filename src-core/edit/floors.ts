import { InputError } from '../input-error'
import { floorLabel, type Floor } from '../level/floors'
import type { Level } from '../level/level'
import { CLOSED } from '../maze/maze'
import { Region, type Rect } from '../maze/region'
import { interior } from '../maze/shapes'
import type { Work } from '../work'
import { applyChange, type Change } from './change'
import { setLevel, setSettings } from './describe-changes'
import { isSolid, siteForFloor } from './floor-sites'
import { copyFragment } from './fragment'
import { fill, paint } from './paint'
import { clearRegion, overlap, pasteFragment } from './paste'
import { NextNames } from './place-names'
import { reframe } from './reframe'

const FIRST_NAME = 'Floor 1'

/** The level after changes that may build on each other. */
function after(start: Level, ...steps: ((level: Level) => Change[])[]): Level {
  for (const step of steps) for (const change of step(start)) applyChange(start, change)
  return start
}

/** A level that has no floors becomes the first. */
function withFloors(level: Level): Level {
  if (level.floors.length > 0) return level
  const floors = [{ name: FIRST_NAME, ...Region.whole(level).bounds }]
  return Object.assign(level.clone(), { floors })
}

function nextName({ floors }: Level): string {
  const numbered = `Floor ${floors.length + 1}`
  return floors.some(({ name }) => name === numbered)
    ? new NextNames(floors).after(numbered)
    : numbered
}

/** A copy of `tower` that has grown to hold `floor`, as solid wall, at `index` in its list. */
function* grown(tower: Level, floor: Floor, index: number): Work<Level> {
  const width = Math.max(tower.width, floor.x + floor.width)
  const height = Math.max(tower.height, floor.y + floor.height)
  const level = yield* reframe(tower, { x: 0, y: 0, width, height }, 'wall')
  level.floors = [...level.floors.slice(0, index), floor, ...level.floors.slice(index)]
  return level
}

/** Adds an empty room as the last floor, of the size of the one before it. */
export function* addFloor(level: Level): Work<Change[]> {
  const tower = withFloors(level)
  const site = siteForFloor(tower, tower.floors.at(-1)!)
  const whole = Region.fromRect(site)
  const room = interior(whole).isEmpty ? whole : interior(whole)
  const next = after(
    yield* grown(tower, { name: nextName(tower), ...site }, tower.floors.length),
    (next) => fill(next, 'gold', whole, 0),
    (next) => paint(next, room, { type: 'floor' }),
  )
  return yield* setLevel(level, next)
}

/** The copy comes next in the list. It has no heroes, and its stairs lead where the model's do. */
export function* duplicateFloor(level: Level, index: number): Work<Change[]> {
  const model = level.floors[index]
  const site = siteForFloor(level, model)
  const fragment = yield* copyFragment(level, Region.fromRect(model))
  Object.assign(fragment.level, { heroes: [], floors: [] })
  const name = new NextNames(level.floors).after(floorLabel(level.floors, index))
  const next = yield* grown(level, { name, ...site }, index + 1)
  const pasted = yield* pasteFragment(next, fragment, site)
  return yield* setLevel(
    level,
    after(next, () => pasted),
  )
}

/** Takes its cells, its things and the portals that lead there. The only floor just loses its name. */
export function* deleteFloor(level: Level, index: number): Work<Change[]> {
  const floors = level.floors.filter((_, other) => other !== index)
  if (floors.length === 0) return setSettings(level, { floors })
  const region = Region.fromRect(level.floors[index])
  const next = after(
    level.clone(),
    (next) => clearRegion(next, region),
    (next) => fill(next, 'cells', region, CLOSED),
  )
  yield
  next.floors = floors
  next.portals = next.portals.filter(({ to }) => !region.contains(to.x, to.y))
  const rest = floors.reduce((all, floor) => all.union(Region.fromRect(floor)), Region.EMPTY).bounds
  const canShrink = isSolid(next, Region.whole(next).subtract(Region.fromRect(rest)))
  return yield* setLevel(level, canShrink ? yield* reframe(next, rest) : next)
}

export const renameFloor = (level: Level, index: number, name: string): Change[] =>
  setSettings(level, {
    floors: level.floors.map((floor, other) => (other === index ? { ...floor, name } : floor)),
  })

/** Changes the order of the list. The cells stay where they are. */
export function reorderFloor(level: Level, from: number, to: number): Change[] {
  const floors = [...level.floors]
  floors.splice(to, 0, ...floors.splice(from, 1))
  return setSettings(level, { floors })
}

/** Makes `rect` a new floor, or the bounds of the one floor that it overlaps. */
export function markFloor(level: Level, rect: Rect): Change[] {
  const [touched, second] = level.floors.filter((floor) => overlap(floor, rect))
  if (second) {
    const names = [touched, second].map((floor) =>
      floorLabel(level.floors, level.floors.indexOf(floor)),
    )
    throw new InputError(`the selection lies on both ${names.join(' and ')}; floors cannot overlap`)
  }
  const floors = touched
    ? level.floors.map((floor) => (floor === touched ? { ...floor, ...rect } : floor))
    : [...level.floors, { name: nextName(level), ...rect }]
  return setSettings(level, { floors })
}
