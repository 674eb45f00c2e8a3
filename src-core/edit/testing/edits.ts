import fc from 'fast-check'
import { generateInside } from '../../generate/generate'
import { InputError } from '../../input-error'
import { allThings, THING_KINDS } from '../../level/level'
import { levelToData } from '../../level/level-data'
import { Portal } from '../../level/things'
import { canHear, canSend } from '../../level/wired'
import { isSameCell } from '../../maze/cell'
import { flood } from '../../maze/flood'
import { interior, outline } from '../../maze/shapes'
import { arbitraryPosition, arbitraryRect, arbitraryRegion } from '../../maze/testing/regions'
import { arbitraryLevel } from '../../testing/arbitrary-level'
import { arbitraryWorld } from '../../testing/arbitrary-world'
import { atOnce } from '../../work'
import { applyChange } from '../change'
import { circuitsOf, SignalNames } from '../circuits'
import { setLevel } from '../describe-changes'
import { layFloat, liftRegion, turnFloat } from '../float'
import { addFloor, deleteFloor, duplicateFloor, reorderFloor } from '../floors'
import { copyFragment, renewFragment, wholeFragment } from '../fragment'
import { copyThings, pasteThings, pasteThingsProblem } from '../loose-things'
import { makeWay, newPlaceProblem } from '../make-way'
import { duplicates, duplicateThings, nextThing } from '../new-things'
import { addBorder, invertCells, paint, paintRoom } from '../paint'
import { clearRegion, moveFragment, pasteFragment } from '../paste'
import { addThings, moveThings, placeProblem, removeThings } from '../place'
import { reframe } from '../reframe'
import { reorientFragment, reorientLevel } from '../reorient'
import { addMessage, addWire, describeSignal, flipWires, removeWires, renameSignal } from '../wires'

/** All that a level holds, detached from it, for `toEqual`. */
export const snapshot = (level) => structuredClone(levelToData(level))

/** A copy of `level` after `changes`. */
export function edited(level, changes) {
  const copy = level.clone()
  for (const change of changes) applyChange(copy, change)
  return copy
}

const properties = fc.constantFrom(new Map(), new Map([['id', '12345678901234567890']]))

/** Gives the monsters a type, whose picture differs between levels, and splits the level in two. */
function withTypesAndFloors([level, picture, split]) {
  const { width, height } = level
  level.types = [{ name: 'Beast', list: 'monsters', picture, values: { damage: 3 } }]
  level.monsters = level.monsters.map((monster) => monster.with({ type: 'Beast' }))
  level.floors = [
    { name: 'Low', x: 0, y: 0, width: Math.min(split, width), height },
    { name: '', x: split, y: 0, width: width - split, height },
  ].filter((floor) => floor.width > 0)
  return level
}

export const levelWithProperties = fc.oneof(
  arbitraryLevel({ properties }),
  arbitraryWorld({ properties }),
  fc
    .tuple(arbitraryWorld({ properties }), fc.constantFrom('ogre', 'bat'), fc.nat(4))
    .map(withTypesAndFloors),
)

export const groundOf = (list, picture = '') => ({
  type: 'ground',
  preset: { name: 'Ground', list, picture, values: {} },
})

const reorientation = fc.constantFrom('flipX', 'flipY', 'rotateLeft', 'rotateRight')
const material = fc.constantFrom(
  { type: 'wall' },
  { type: 'floor' },
  { type: 'erase' },
  groundOf('ice'),
  groundOf('pits'),
  groundOf('pits', 'water'),
  { type: 'gold', amount: 0 },
  { type: 'gold', amount: 9 },
)

const edit = (describe, ...inputs) =>
  fc.tuple(...inputs).map((values) => (level) => describe(level, ...values))

const onSelection = (describe, ...inputs) =>
  edit(
    (level, region, ...values) => {
      const selection = region.within(level)
      return selection.isEmpty ? [] : describe(level, selection, ...values)
    },
    arbitraryRegion,
    ...inputs,
  )

function reorientIfItFits(level, region, how) {
  try {
    const float = atOnce(turnFloat(level, atOnce(liftRegion(level, region)), how))
    return atOnce(layFloat(level, float)).changes
  } catch (error) {
    if (error instanceof InputError) return []
    throw error
  }
}

const kind = fc.constantFrom(...THING_KINDS)
const cell = fc.record({ x: fc.nat(5), y: fc.nat(5) })
const step = fc.record({ x: fc.integer({ min: -2, max: 2 }), y: fc.integer({ min: -2, max: 2 }) })
const idsOf = (things) => new Set(things.map(({ id }) => id))

/** On every thing, or every second or third. */
const onThings = (describe, ...inputs) =>
  edit(
    (level, every, ...values) => {
      const things = allThings(level).filter((_, index) => (index + 1) % every === 0)
      return things.length === 0 ? [] : describe(level, things, ...values)
    },
    fc.integer({ min: 1, max: 3 }),
    ...inputs,
  )

const onFloor = (describe) =>
  edit(
    (level, n) => (level.floors.length ? describe(level, n % level.floors.length) : []),
    fc.nat(),
  )

const onSignal = (describe, ...inputs) =>
  edit(
    (level, n, ...values) => {
      const names = [...circuitsOf(level).keys()]
      return names.length === 0 ? [] : describe(level, names[n % names.length], ...values)
    },
    fc.nat(),
    ...inputs,
  )

function wire(level, things, n) {
  const [senders, hearers] = [things.filter(canSend), allThings(level).filter(canHear)]
  if (senders.length === 0 || hearers.length === 0) return []
  return addWire(level, senders, hearers[n % hearers.length])
}

function place(level, thing) {
  const { kind } = thing
  if (newPlaceProblem(level, kind, thing)) return []
  const way = makeWay(level, kind, thing)
  return [...way, ...addThings(edited(level, way), kind, [thing])]
}

function addStairs(level, a, b) {
  if (isSameCell(a, b) || [a, b].some((end) => placeProblem(level, 'portals', end))) return []
  return addThings(level, 'portals', [Portal.from({ ...a, to: b }), Portal.from({ ...b, to: a })])
}

const pasteIfItFits = (level, fragment, at) =>
  atOnce(pasteThingsProblem(level, fragment, at)) ? [] : atOnce(pasteThings(level, fragment, at))

const pasteLoose = (level, source, things, at) =>
  pasteIfItFits(level, atOnce(renewFragment(atOnce(copyThings(source, things)), level)), at)

const turnLoose = (level, things, how, at) =>
  pasteIfItFits(level, atOnce(reorientFragment(atOnce(copyThings(level, things)), how)), at)

function generateIn(level, region, seed) {
  const recipe = { algorithm: 'caves', seed, population: { gold: 0.2, monsters: 0.2 } }
  const generated = generateInside(level.maze.clone(), region, recipe)
  return atOnce(pasteFragment(level, { level: generated, shape: region }, { x: 0, y: 0 }))
}

/** Any tool or command, as a function from a level to its changes. */
export const arbitraryEdit = fc.oneof(
  edit(paint, arbitraryRegion, material),
  edit(
    (level, at, material) => paint(level, flood(level.maze, at), material),
    arbitraryPosition,
    material,
  ),
  edit((level, room) => paintRoom(level, outline(room), interior(room), 3), arbitraryRegion),
  edit(invertCells, arbitraryRegion),
  edit(addBorder, arbitraryRegion),
  edit(clearRegion, arbitraryRegion),
  edit(
    (level, fragment, at) => atOnce(pasteFragment(level, fragment, at)),
    levelWithProperties.map(wholeFragment),
    arbitraryPosition,
  ),
  edit((level, frame) => atOnce(setLevel(level, atOnce(reframe(level, frame)))), arbitraryRect),
  edit((level, how) => atOnce(setLevel(level, atOnce(reorientLevel(level, how)))), reorientation),
  edit((level, target) => atOnce(setLevel(level, target)), levelWithProperties).map((replace) =>
    Object.assign(replace, { replacesLevel: true }),
  ),
  onSelection(
    (level, region, at) => atOnce(pasteFragment(level, atOnce(copyFragment(level, region)), at)),
    arbitraryPosition,
  ),
  onSelection(
    (level, region, at) =>
      atOnce(moveFragment(level, region, atOnce(copyFragment(level, region)), at)),
    arbitraryPosition,
  ),
  onSelection(reorientIfItFits, reorientation),
  onSelection(generateIn, fc.nat(99)),
  edit(addStairs, cell, cell),
  edit((level, kind, at) => place(level, nextThing(level, kind, at)), kind, cell),
  edit((level, kind) => addThings(level, kind, atOnce(duplicates(level, kind, level[kind]))), kind),
  onThings((level, things, by) => moveThings(level, idsOf(things), by) ?? [], step),
  onThings(
    (level, things, how) => removeThings(level, idsOf(things), how),
    fc.constantFrom('cut', 'delete'),
  ),
  onThings((level, things, at) => pasteLoose(level, level, things, at), cell),
  edit(
    (level, other, at) =>
      pasteLoose(level, other, [...other.portals, ...other.doors, ...other.heroes], at),
    levelWithProperties.filter(({ heroes }) => heroes.length > 0),
    cell,
  ),
  onThings(turnLoose, reorientation, fc.constantFrom({ x: 0, y: 0 }, { x: 1, y: 0 })),
  onThings((level, things) => atOnce(duplicateThings(level, things)).changes),
  onThings(wire, fc.nat()),
  onThings((level, things) => removeWires(level, things.filter(canSend), things.filter(canHear))),
  onThings((level, things) => flipWires(level, things.filter(canHear))),
  onThings((level, things) => addMessage(level, things.filter(canSend), 'Two\nlines')),
  onSignal((level, name) => renameSignal(level, name, new SignalNames(level).next(name))),
  onSignal(
    (level, name, needs, stays) => describeSignal(level, { name, needs, stays, text: '' }),
    fc.constantFrom('all', 'any', 'odd'),
    fc.boolean(),
  ),
  edit((level) => atOnce(addFloor(level))),
  onFloor((level, index) => atOnce(duplicateFloor(level, index))),
  onFloor((level, index) => atOnce(deleteFloor(level, index))),
  onFloor((level, index) => reorderFloor(level, index, 0)),
)
