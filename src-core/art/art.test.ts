import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { figureImage } from '../formats/image/figure-image'
import { THING_KINDS } from '../mechanics/kinds'
import { Level } from '../level/level'
import { makeThing } from '../level/things'
import { Maze } from '../maze/maze'
import { describeThing } from './describe'
import { box, circle, flat, line } from '../sprites/figure'
import { figureOf } from './figure-of'
import { KEY_COLORS, keyStyle } from '../sprites/keys'
import { markOf } from './marks'
import { spritesOf } from './sprites'
import { signalStyle } from '../sprites/signals'
import { Timeline } from '../simulation/timeline/timeline'
import { arbitraryWorld } from '../testing/arbitrary-world'
import { standingAtStart } from './standing'
import { TerrainArt } from './terrain'
import { thingFigure, thingPicture } from './thing-figure'

const pixels = (figure, side) => figureImage(figure, side).data
const pairs = (list) => list.flatMap((one, at) => list.slice(at + 1).map((other) => [one, other]))
/** How many pixels of two images are plainly unlike. */
function differences(one, other, channels = [0, 1, 2, 3]) {
  let count = 0
  for (let at = 0; at < one.length; at += 4) {
    if (channels.some((channel) => Math.abs(one[at + channel] - other[at + channel]) > 64)) count++
  }
  return count
}
const thing = (kind, fields = {}) => makeThing(kind, { x: 0, y: 0, ...fields })

test('shapes cover the area that they have', () => {
  const area = (shape) =>
    pixels({ shapes: [shape] }, 64).reduce(
      (sum, value, at) => sum + (at % 4 === 3 ? value : 0),
      0,
    ) /
    255 /
    4
  expect(area(flat(box(3.25, 4, 10, 6), '#000000'))).toBeCloseTo(60, 0)
  expect(area(flat(circle(16, 16, 10), '#000000')) / (Math.PI * 100)).toBeCloseTo(1, 1)
  expect(area(line('M6 16h20', '#000000', 2))).toBeCloseTo(40 + Math.PI, 0)
  expect(area(flat(box(-9, -9, 99, 99), '#00000080'))).toBeCloseTo(514, 0)
})

describe('at small sizes', () => {
  test('a dozen monsters differ at 16 pixels, in outline as well as in color', () => {
    const images = spritesOf('monsters').map(({ id }) => pixels(figureOf(id), 16))
    expect(images.length).toBeGreaterThanOrEqual(12)
    for (const [one, other] of pairs(images)) {
      expect(differences(one, other)).toBeGreaterThan(80)
      expect(differences(one, other, [3])).toBeGreaterThan(20)
    }
  })

  test('the marks of the kinds differ in shape at 8 pixels', () => {
    const marks = [...THING_KINDS, 'gold'].map((kind) => pixels(markOf(kind, '#ffffff'), 8))
    for (const [one, other] of pairs(marks)) expect(differences(one, other)).toBeGreaterThan(8)
  })
})

describe('keys', () => {
  test.each([
    ['colors', KEY_COLORS],
    ['letters', [...'abcdefghijklmnopqrstuvwxyz']],
  ])('named by %s each have an emblem of their own', (_, texts) => {
    expect(new Set(texts.map((text) => keyStyle(text).emblem)).size).toBe(texts.length)
    for (const sprite of ['key', 'door']) {
      const images = texts.map((key) => pixels(figureOf(sprite, { key }), 16).join())
      expect(new Set(images).size).toBe(texts.length)
    }
  })

  test('other texts have a stable look, which a color in them sets', () => {
    expect(keyStyle('boss')).toEqual({ color: '#3f83f0', emblem: 'drop' })
    expect(keyStyle('Big Red').color).toBe(keyStyle('red').color)
    expect(keyStyle('Big Red').emblem).not.toBe(keyStyle('red').emblem)
    expect(keyStyle('A')).not.toEqual(keyStyle('a'))
    for (const text of ['constructor', '__proto__', '鍵'])
      expect(keyStyle(text).color).toMatch(/^#/)
  })

  test('a sprite that is no key shows the emblem of the key in it', () => {
    expect(pixels(figureOf('chest', { key: 'red' }), 32)).not.toEqual(pixels(figureOf('chest'), 32))
  })
})

describe("a thing's picture", () => {
  const types = [
    { name: 'Boss', list: 'monsters', picture: 'dragon', values: {} },
    { name: 'Odd', list: 'items', picture: 'from-a-later-version', values: {} },
  ]
  const level = Level.blank(9, 1, { types })

  test.each([
    ['monsters', { name: 'Rat', type: 'Boss' }, 'dragon'],
    ['monsters', { name: 'Zed', type: 'Undefined' }, 'imp'],
    ['monsters', { name: 'Cave bats 2' }, 'bat'],
    ['monsters', { name: 'Pirate' }, 'imp'],
    ['heroes', { type: 'Boss' }, 'knight'],
    ['items', { key: 'red', health: 5 }, 'key'],
    ['items', { health: 5, type: 'Odd' }, 'potion'],
    ['items', { attack: 1 }, 'sword'],
    ['items', { defense: 1 }, 'shield'],
    ['doors', { spends: false }, 'great-door'],
    ['portals', { to: { x: 3, y: 0 } }, 'portal'],
  ])('of %s %j is %s', (kind, fields, picture) => {
    expect(thingPicture(level, thing(kind, fields))).toBe(picture)
  })

  test('a pair of portals is stairs, which rise toward the later floor', () => {
    const portals = [
      thing('portals', { to: { x: 5, y: 0 } }),
      thing('portals', { x: 5, to: { x: 0, y: 0 } }),
    ]
    const floors = [5, 0].map((x) => ({ name: '', x, y: 0, width: 4, height: 1 }))
    const pictures = (options) =>
      portals.map((portal) => thingPicture(Level.blank(9, 1, options), portal))
    expect(pictures({ portals })).toEqual(['stairs-up', 'stairs-down'])
    expect(pictures({ portals, floors })).toEqual(['stairs-down', 'stairs-up'])
  })

  test('equal things share one figure, by which its image is cached', () => {
    const door = () => thingFigure(level, thing('doors', { key: 'red' }))
    expect(door()).toBe(door())
  })
})

test.each([
  [
    'monsters',
    { name: 'Ogre', damage: 5, maxDamage: 9, health: 20, movement: 'chase' },
    'Ogre, damage 5 to 9, health 20, chases',
  ],
  ['items', { key: 'red', health: 5 }, 'item, key "red", +5 health'],
  ['doors', { name: 'Oak', key: 'red' }, 'Oak (door), takes key "red"'],
  ['traps', { damage: 4 }, 'trap, damage 4'],
  ['portals', { to: { x: 3, y: 1 } }, 'portal, to (3, 1)'],
])('%s are described in words', (kind, fields, words) => {
  expect(describeThing(thing(kind, fields))).toBe(words)
})

test.each(['castle', 'cave', 'forest'])(
  'a wall of the %s follows each of its neighbors',
  (theme) => {
    const art = new TerrainArt({ theme, wall: '', floor: '' }, {})
    const images = [...Array(9).keys()].map((open) => {
      const maze = new Maze(
        3,
        3,
        Uint8Array.from({ length: 9 }, (_, cell) => Number(cell === open && cell !== 4)),
      )
      return pixels(art.wallAt(maze, 1, 1), 32).join()
    })
    expect(new Set(images).size).toBe(9)
  },
)

describe('what has become of a thing shows', () => {
  const wired = { sends: 'a' }
  const level = Level.blank(9, 2, {
    plates: [thing('plates', { heavy: true })],
    ice: [3, 4].map((x) => thing('ice', { x, y: 1 })),
  })
  const standing = (state) => ({ isThere: () => true, isOn: () => state > 0, stateOf: () => state })
  const image = (one, state, at) => pixels(thingFigure(level, one, standing(state), at), 16)

  test.each([
    ['levers', wired],
    ['levers', { name: 'Orb' }],
    ['plates', wired],
    ['plates', { heavy: true }],
    ['shops', { prices: [5], attack: 1 }],
  ])('of %s %j', (kind, fields) => {
    const one = thing(kind, fields)
    expect(differences(image(one, 0), image(one, 1))).toBeGreaterThan(15)
  })

  test('of a block on a plate, unless that is hidden', () => {
    const block = thing('blocks')
    expect(differences(image(block, 0), image(block, 0, { x: 1, y: 0 }))).toBeGreaterThan(60)
    const hidden = Level.blank(9, 2, { plates: [thing('plates', { hidden: true })] })
    expect(pixels(thingFigure(hidden, block, standing(0)), 16)).toEqual(
      image(block, 0, { x: 1, y: 0 }),
    )
  })

  test('ice has no edge toward ice', () => {
    const rightEdge = image(level.ice[0], 0).slice(4 * (8 * 16 + 15), 4 * (8 * 16 + 16))
    expect([...rightEdge]).toEqual([0xbf, 0xe7, 0xf8, 255])
    expect([...image(level.ice[1], 0).slice(4 * (8 * 16 + 15), 4 * (8 * 16 + 16))]).not.toEqual([
      ...rightEdge,
    ])
  })
})

test('signals in a series all look different, and no sprite id is used twice', () => {
  const names = Array.from({ length: 72 }, (_, at) => (at === 0 ? 'gate' : `gate ${at + 1}`))
  expect(new Set(names.map(signalStyle)).size).toBe(72)
  expect(signalStyle('red gate').color).toBe(keyStyle('red').color)
  const ids = THING_KINDS.flatMap((kind) => spritesOf(kind).map(({ id }) => id))
  expect(new Set(ids).size).toBe(ids.length)
})

test('a monster that a signal would send away presses its plate from the start', () => {
  const level = Level.blank(3, 1, {
    heroes: [thing('heroes')],
    plates: [thing('plates', { x: 1, sends: 'a' })],
    gates: [thing('gates', { x: 2, when: '!a' })],
  })
  level.monsters = [thing('monsters', { x: 1, when: '!b' })]
  expect(new Timeline(level, 1).now.positionOf(level.gates[0])).toBeNull()
  expect(standingAtStart(level).isThere(level.gates[0])).toBe(false)
})

test('what is drawn faintly is what a run starts without', () => {
  fc.assert(
    fc.property(arbitraryWorld(), (level) => {
      const { now, events } = new Timeline(level, 1)
      // Whatever a hero starts on is drawn as it is before they meet.
      fc.pre(events.slice(0, events.countThrough(0)).every(({ type }) => type === 'signal'))
      const standing = standingAtStart(level)
      for (const one of [
        ...level.gates,
        ...level.items,
        ...level.traps,
        ...level.exits,
        ...level.signs,
      ])
        expect(standing.isThere(one)).toBe(now.positionOf(one) !== null)
    }),
  )
})
