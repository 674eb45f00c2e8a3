import { InputError } from '../input-error'
import { cellsOfFloors, floorLabel, type Floor } from '../level/floors'
import type { Level } from '../level/level'
import { partnerOf } from '../level/portals'
import { CLOSED } from '../maze/maze'
import { overlap, Region, type Rect } from '../maze/region'
import { interior } from '../maze/shapes'
import type { Work } from '../work'
import { applyChange, type Change } from './change'
import { signalsLeft } from './circuits'
import { setLevel, setSettings } from './describe-changes'
import { isSolid, siteForFloor } from './floor-sites'
import { copyFragment } from './fragment'
import { fill, paint } from './paint'
import { clearRegion, moveFragment, pasteFragment } from './paste'
import { NextNames } from './place-names'
import { reframe } from './reframe'
import { reorientFragment, type Reorientation } from './reorient'

/** The level after changes that may build on each other. */
function after(start: Level, ...steps: ((level: Level) => Change[])[]): Level {
  for (const step of steps) for (const change of step(start)) applyChange(start, change)
  return start
}

/** A level that has no floors becomes the first. */
function withFloors(level: Level): Level {
  if (level.floors.length > 0) return level
  const floors = [{ name: nextName(level), ...Region.whole(level).bounds }]
  return Object.assign(level.clone(), { floors })
}

function nextName({ floors }: Level): string {
  const numbered = `Floor ${floors.length + 1}`
  return floors.some(({ name }) => name === numbered)
    ? new NextNames(floors).after(numbered)
    : numbered
}

/** From the level's corner, so that no cell shifts. */
const frameAround = (parts: readonly Rect[]): Rect => ({
  x: 0,
  y: 0,
  width: Math.max(...parts.map(({ x, width }) => x + width)),
  height: Math.max(...parts.map(({ y, height }) => y + height)),
})

/** Only if all around `frame` is wall. */
function* cropped(level: Level, frame: Rect): Work<Level> {
  const canShrink = isSolid(level, Region.whole(level).subtract(Region.fromRect(frame)))
  return canShrink ? yield* reframe(level, frame) : level
}

/** A copy of `tower` that has grown to hold `floor`, as solid wall, at `index` in its list. */
function* grown(tower: Level, floor: Floor, index: number): Work<Level> {
  const level = yield* reframe(tower, frameAround([Region.whole(tower).bounds, floor]), 'wall')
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
  // Without an other end, only their name tells that they are stairs.
  const stairs = new Set(level.portals.map((end) => partnerOf(level.portals, end)?.id))
  const portals = fragment.level.portals.map((end) =>
    stairs.has(end.id) && !end.name ? end.with({ name: 'Stairs' }) : end,
  )
  Object.assign(fragment.level, { heroes: [], floors: [], portals })
  const name = new NextNames(level.floors).after(floorLabel(level.floors, index))
  const next = yield* grown(level, { name, ...site }, index + 1)
  const pasted = yield* pasteFragment(next, fragment, site)
  return yield* setLevel(
    level,
    after(next, () => pasted),
  )
}

/** Turns a floor where it lies if there is room, and else on a new site. It covers nothing. */
export function* turnFloor(
  level: Level,
  index: number,
  how: Reorientation,
): Work<{ changes: Change[]; site: Rect }> {
  const floor = level.floors[index]
  const source = Region.fromRect(floor)
  const fragment = yield* reorientFragment(yield* copyFragment(level, source), how)
  const without = after(level.clone(), (next) => fill(next, 'cells', source, CLOSED))
  without.floors = level.floors.filter((other) => other !== floor)
  const site = siteForFloor(without, fragment.level, floor)
  const roomy = yield* reframe(level, frameAround([Region.whole(level).bounds, site]), 'wall')
  const moved = yield* moveFragment(roomy, source, fragment, site)
  const next = after(
    roomy,
    () => moved,
    (next) => fill(next, 'cells', source.subtract(Region.fromRect(site)), CLOSED),
  )
  return { changes: yield* setLevel(level, yield* cropped(next, frameAround(next.floors))), site }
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
  next.signals = signalsLeft(level, next)
  return yield* setLevel(level, yield* cropped(next, cellsOfFloors(floors).bounds))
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
