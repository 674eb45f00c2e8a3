import { describe, expect, test } from 'vitest'
import { levelProblem } from '../../level/validity'
import { readLevel } from '../index'
import { group, layer, map, point, property } from '../testing/small-map'

function read(objects, options) {
  const reading = readLevel(map([layer('Walls'), group(objects)]), options)
  expect(levelProblem(reading.level)).toBeNull()
  return reading
}
const places = (things) => things.map(({ x, y }) => [x, y])
const messages = ({ warnings }) => warnings.map(({ message }) => message)

describe('walls', () => {
  test.each([
    ['a rectangle', 'x="9" y="11" width="22" height="8"/>', ['111111', '100111', '111111']],
    ['a thin one', 'x="10" y="0" width="2" height="20"/>', ['101111', '101111', '111111']],
    [
      'a turned one',
      'x="30" y="0" width="20" height="10" rotation="90"/>',
      ['110111', '110111', '111111'],
    ],
    [
      'a polygon',
      'x="0" y="0"><polygon points="0,0 32,0 0,32"/></object>',
      ['000111', '001111', '011111'],
    ],
    [
      'a line',
      'x="5" y="5"><polyline points="0,0 20,0 20,10"/></object>',
      ['000111', '110111', '111111'],
    ],
    [
      'one that juts out',
      'x="-50" y="-50" width="1e9" height="60"/>',
      ['000000', '111111', '111111'],
    ],
  ])('may be %s', (_, shape, rows) => {
    const { level, warnings } = read([`<object type="collision" ${shape}`])
    expect([level.maze.rows().slice(0, 3), warnings]).toEqual([rows, []])
  })

  test('are the collision objects alone, where no layer is named for them', () => {
    const reading = readLevel(map([layer('Grass', '1'.repeat(24)), group([point('Wall', 1, 0)])]))
    expect(reading.level.maze.rows()[0]).toBe('101111')
    expect(reading.warnings).toMatchObject([
      { option: 'layer' },
      { message: 'left out the layer "Grass"' },
    ])
  })

  test('are the tiles that a tileset marks, where no layer is named for them', () => {
    const tileset = `<tileset firstgid="1"><tile id="1"><properties>${property(['collides', true])}</properties></tile>
      <tile id="2"><objectgroup><object width="10" height="10"/></objectgroup></tile></tileset>`
    const text = map([
      tileset,
      layer('Below', '12'.padEnd(24, '1')),
      layer('Above', '0003'.padEnd(24, '0')),
    ])
    expect(readLevel(text).level.maze.rows()[0]).toBe('101011')
    expect(readLevel(text, { layer: 'Above' }).level.maze.rows()[0]).toBe('111011')
  })
})

describe('what a map says about collisions', () => {
  const ART = layer('Walls', '001000 002000 001000 001000')
  const DOORWAY = ['110111', '111111', '110111', '110111']
  const marked = `<tileset firstgid="1"><tile id="0"><properties>${property(['collides', true])}</properties></tile></tileset>`
  const box = (y, height) => `<object type="wall" x="20" y="${y}" width="10" height="${height}"/>`

  test.each([
    ['its tileset', marked],
    ['its shapes', group([box(0, 10), box(20, 20)])],
    ['a layer of them', layer('Collisions', '001000 000000 001000 001000')],
  ])('outranks a layer called walls: %s', (_, part) => {
    const { level, warnings } = readLevel(map([part, ART]))
    expect([level.maze.rows(), warnings[0].option]).toEqual([DOORWAY, 'layer'])
  })

  test('is furniture, where it covers little of that layer', () => {
    expect(readLevel(map([ART, group([box(0, 10)])])).level.maze.rows()[1]).toBe('110111')
  })

  test('unpainted cells are walls where the hero stands on a painted floor', () => {
    const parts = [layer('Floor', '111000'.padEnd(24, '0')), layer('Walls')]
    const firstRow = (x, options) =>
      readLevel(map([...parts, group([point('hero', x, 0)])]), options).level.maze.rows()[0]
    expect([firstRow(0), firstRow(4), firstRow(0, { legend: ['void=floor'] })]).toEqual([
      '111000',
      '111111',
      '111111',
    ])
  })

  test.each([2, '02', 2 ** 31 + 2])('a door that is painted as %s is warned of', (door) => {
    const tileset = '<tileset firstgid="1"><tile id="1" type="Door"/></tileset>'
    const floor = (tile) => layer('Floor', `x${'3'.repeat(23)}`).replace('x', tile)
    const warningsWith = (tile) =>
      JSON.stringify(readLevel(map([tileset, floor(tile), layer('Walls')])).warnings)
    expect(warningsWith(door)).toMatch(/painted tiles.*Door/)
    expect(warningsWith(12)).not.toContain('Door')
  })

  test('a missing tileset is named, though no object needs it', () => {
    const reading = readLevel(map(['<tileset firstgid="1" source="gone.tsx"/>', ART]))
    expect(reading.warnings).toEqual([
      { message: expect.stringContaining('"gone.tsx"'), isDoubt: true },
    ])
  })
})

describe('references between objects', () => {
  test('make a gate of the door that a lever names, and leave other gates doors', () => {
    const { level } = read([
      point('Lever', 0, 0, { target: [2] }, 1),
      point('Gate', 1, 0, {}, 2),
      point('Gate', 2, 0, {}, 3),
      point('Pit', 3, 0, {}, 4),
    ])
    expect(level).toMatchObject({
      levers: [{ sends: 'Lever' }],
      gates: [{ x: 1, when: '!Lever' }],
      doors: [{ x: 2 }],
      traps: [{ x: 3 }],
    })
  })

  test('join the senders of one gate, with a warning, and bring on a monster', () => {
    const reading = read([
      point('Plate', 0, 0, {}, 1),
      point('Plate', 1, 0, {}, 2),
      point('Door', 2, 0, { a: [1], b: [2] }, 3),
      point('Button', 3, 0, { target: [5] }, 4),
      point('Ogre', 4, 0, {}, 5),
    ])
    expect(reading.level).toMatchObject({
      plates: [{ sends: 'Plate' }, { sends: 'Plate' }, { sends: 'Button' }],
      gates: [{ when: '!Plate' }],
      monsters: [{ when: 'Button' }],
      signals: [{ name: 'Button', stays: true }],
    })
    expect(messages(reading)).toEqual([
      '"Door": it was taken to need all of the 2 things wired to it',
      'no damage is given for "Ogre", so it is 5',
    ])
  })

  test('keep a lever in its wall, and put a button in front of it', () => {
    const objects = [
      point('Lever', 0, 0, { opens: [3] }, 1),
      point('Button', 2, 0, { opens: [4] }, 2),
    ]
    const gates = [point('Gate', 0, 3, {}, 3), point('Gate', 2, 3, {}, 4)]
    const { level } = readLevel(
      map([layer('Walls', '111111'.padEnd(24, '0')), group([...objects, ...gates])]),
    )
    expect([places(level.levers), places(level.plates)]).toEqual([[[0, 0]], [[2, 1]]])
  })

  test("a `when` that nothing sends is the user's own key", () => {
    const [ogre] = read([point('Ogre', 0, 0, { when: 'night' })]).level.monsters
    expect([ogre.when, ogre.properties.get('when')]).toEqual(['', '"night"'])
  })
})

describe('an object stands on the cell where Tiled shows it', () => {
  const heroAt = (keys, object, offset) =>
    places(
      readLevel(map([layer('Walls'), group([`<object type="hero" ${object}`], offset)], keys)).level
        .heroes,
    )
  const DIAMONDS = 'tilewidth="20" tileheight="10" orientation='

  test.each([
    [`${DIAMONDS}"isometric"`, 'x="25" y="25"/>', 'offsetx="20"', [3, 1]],
    [`${DIAMONDS}"isometric"`, 'x="25" y="25"/>', 'offsety="10"', [3, 3]],
    [`${DIAMONDS}"staggered" staggerindex="odd"`, 'x="42" y="20"/>', '', [1, 3]],
    [`${DIAMONDS}"staggered" staggerindex="even"`, 'x="42" y="15"/>', '', [1, 2]],
    [`${DIAMONDS}"staggered" staggeraxis="x"`, 'x="40" y="21"/>', '', [3, 1]],
    [undefined, 'x="30" y="30"><polygon points="0,0 -10,0 -10,-10"/></object>', '', [2, 2]],
  ])('%s %s %s', (keys, object, offset, cell) =>
    expect(heroAt(keys, object, offset)).toEqual([cell]),
  )

  test("a template's tile gives its class, properties and alignment", () => {
    const files = {
      'kit/it.tx':
        '<template><tileset firstgid="1" source="../art/a.tsx"/><object gid="3" width="10" height="10"/></template>',
      'art/a.tsx': `<tileset objectalignment="topleft"><tile id="2" type="ghost"><properties>${property(['damage', 8])}</properties></tile></tileset>`,
    }
    const readLinkedFile = (path) => Buffer.from(files[path])
    const { level } = read(['<object template="kit/it.tx" x="20" y="20"/>'], { readLinkedFile })
    expect(level.monsters).toMatchObject([{ x: 2, y: 2, damage: 8 }])
  })
})

describe('the kinds of things', () => {
  test('doors find their keys by color, by property, or not at all', () => {
    const reading = read([
      point('RedKey', 0, 0),
      point('key', 1, 0, { color: 'Blue' }),
      point('red_door', 2, 0),
      point('Gate', 3, 0, { lockedWith: 'BlueKey' }),
      point('Door', 4, 0, { locked: false }),
      point('BossDoor', 5, 0),
      point('DoorSwitch', 0, 1),
    ])
    expect(reading.level.items.map(({ key }) => key)).toEqual(['red', 'blue'])
    expect(reading.level.doors.map(({ key }) => key)).toEqual(['red', 'blue', 'key'])
    expect(messages(reading)).toContain('no key in this level opens 1 door: "BossDoor"')
  })

  test("a number that names a key or a pair is not taken for an object's id", () => {
    const { level } = read([
      point('Player', 0, 0, {}, 1),
      point('Key', 1, 0, { keyId: 1 }, 2),
      point('Key', 2, 0, { keyId: 2 }, 3),
      point('Door', 3, 0, { keyId: 2 }, 4),
      point('Door', 4, 0, { key: [2] }, 5),
      ...[1, 2, 2, 1].map((pair, x) => point('Teleporter', x, 2, { pair }, 6 + x)),
    ])
    expect(level.doors.map(({ key }) => key)).toEqual(['2', '1'])
    expect(level.portals.map(({ to }) => [to.x, to.y])).toEqual([3, 2, 1, 0].map((x) => [x, 2]))
  })

  test('a deep door is one door, and a wide one fills its doorway', () => {
    const doorsIn = (walls, width, height) =>
      places(
        readLevel(
          map([
            layer('Walls', walls),
            group([`<object type="door" x="20" y="10" width="${width}" height="${height}"/>`]),
          ]),
        ).level.doors,
      )
    expect(doorsIn('111111 000000 111111 111111', 20, 10)).toEqual([[2, 1]])
    expect(doorsIn('111111 000000 000000 111111', 20, 20)).toEqual([
      [2, 1],
      [2, 2],
    ])
  })

  test('a wide door takes only one key that another door needs', () => {
    const door = (x) => `<object type="door" x="${x}" y="10" width="10" height="20"/>`
    const { level, objects } = readLevel(
      map([layer('Walls', '111111 000000 000000 111111'), group([door(10), door(40)])]),
    )
    expect([...places(level.doors), level.maze.rows()[2]]).toEqual([[1, 1], [4, 1], '101101'])
    expect(objects.map(({ indexes }) => indexes)).toEqual([[0], [1]])
  })

  test('a number past the classic ranges is taken as it is, unless the project has those', () => {
    const objects = [point('Player', 0, 0), point('Ogre', 1, 0, { dmg: 99 })]
    const { level, warnings } = read(objects)
    expect([level.monsters[0].damage, level.heroes[0].maxHealth, warnings]).toEqual([99, 100, []])
    const project = { fileName: 'mazewright.json', content: '{ "rules": { "ranges": "classic" } }' }
    expect(messages(read(objects, { project }))).toEqual([expect.stringContaining('99 became 10')])
  })

  test('damage that nothing gives is a guess', () => {
    const { warnings } = read([
      point('Bat', 0, 0),
      point('Bat', 1, 0),
      point('Ogre', 2, 0, { dmg: 2 }),
    ])
    expect(warnings).toEqual([
      { message: 'no damage is given for "Bat", so it is 5', isDoubt: true },
    ])
  })

  test('painted tiles that look like things are told of, and can be named by a property', () => {
    const kinds = ['door', 'grass', 'coin'].map(
      (kind, id) => `<tile id="${id}"><properties>${property(['type', kind])}</properties></tile>`,
    )
    const text = map([
      `<tileset firstgid="1">${kinds.join('')}</tileset>`,
      layer('Walls', '444444 001020 444444 444444'),
    ])
    expect(readLevel(text).warnings).toEqual([
      { message: 'the painted tiles "door" were not read as things', option: 'legend' },
    ])
    const { level, warnings } = readLevel(text, { legend: ['door=exit'] })
    expect([places(level.exits), warnings]).toEqual([[[2, 1]], []])
  })

  test.each(['CameraStart', 'RaceStart', 'ogre_waypoint1', 'boss_path2', 'spawn_npc', 'HealthBar'])(
    '%s is no thing',
    (name) => expect(read([point(name, 0, 0)]).objects).toMatchObject([{ meaning: undefined }]),
  )

  test('a class gives its defaults, and a class property its members', () => {
    const propertyTypes = [
      {
        name: 'Skeleton',
        members: [{ name: 'stats', type: 'class', propertyType: 'Stats', value: {} }],
      },
      { name: 'Stats', members: [{ name: 'damage', type: 'int', value: 9 }] },
    ]
    const own = `<object type="Skeleton" x="15" y="5"><properties><property name="stats" type="class" propertytype="Stats">
      <properties>${property(['damage', 2])}</properties></property></properties></object>`
    const tiledProject = { fileName: 'a.tiled-project', content: JSON.stringify({ propertyTypes }) }
    const { level, objects } = read([point('Skeleton', 0, 0), own], { tiledProject })
    expect(level.monsters.map(({ damage }) => damage)).toEqual([9, 2])
    expect(objects.map(({ numbers }) => numbers.damage.from)).toEqual(['class', 'object'])
  })

  test('potions, swords and spikes have their amounts', () => {
    const { level } = read([
      point('HealthPotion', 0, 0, { heal: 25 }),
      point('Potion', 1, 0),
      point('Sword', 2, 0),
      '<object type="spikes" x="0" y="10" width="30" height="10"/>',
    ])
    expect(level.items).toMatchObject([{ health: 25 }, { health: 10 }, { health: 0, attack: 1 }])
    expect(places(level.traps)).toEqual([
      [0, 1],
      [1, 1],
      [2, 1],
    ])
  })

  test('stairs that lead somewhere are a portal, and others an exit', () => {
    const { level } = read([
      point('Stairs', 0, 0, { target: 2 }, 1),
      point('Stairs', 5, 3, { target: 1 }, 2),
      point('Stairs', 2, 2, { target: 'cellar.tmx' }),
      point('Teleporter', 1, 1),
      point('Teleporter', 4, 1),
    ])
    expect(places(level.portals.map(({ to }) => to))).toEqual([
      [5, 3],
      [0, 0],
      [4, 1],
      [1, 1],
    ])
    expect(places(level.exits)).toEqual([[2, 2]])
  })

  test("a monster's health counts only if a hero has an attack", () => {
    const monster = point('Orc', 1, 0, { health: 30, damage: 4 })
    expect(read([monster]).level.monsters[0].health).toBeNull()
    expect(read([monster, point('Player', 0, 0, { attack: 9 })]).level.monsters[0].health).toBe(30)
  })

  test('an exit whose middle is in a wall takes the nearest open cell of its area', () => {
    const exit = '<object type="exit" x="20" y="0" width="10" height="25"/>'
    expect(places(read([point('Wall', 2, 1), exit]).level.exits)).toEqual([[2, 0]])
  })

  test('a door or a warp to another map is an exit', () => {
    const { level } = read([
      point('door', 0, 0, { target: '../inn.tmx' }),
      point('Warp', 1, 0, { dest_map: 'cave' }),
      point('Teleporter', 2, 0, { destination: 'level_2' }),
    ])
    expect([level.exits.length, level.doors, level.portals]).toEqual([3, [], []])
  })

  test('the user says which type is which', () => {
    const objects = [
      point('Barrel', 0, 0),
      point('Mimic chest', 1, 0, { dmg: 1 }),
      point('Torch', 2, 0),
    ]
    const reading = read(objects, { legend: ['barrel=wall', 'Mimic chest=monster', 'Torch=floor'] })
    expect([reading.level.maze.rows()[0], reading.level.monsters.length, reading.warnings]).toEqual(
      ['011111', 1, []],
    )
    expect(read(objects).choices.objects).toContainEqual({
      type: 'Mimic chest',
      count: 1,
      meaning: 'gold',
    })
  })
})

test('hidden things are noted, and every layer that is dropped is named', () => {
  const decor =
    '<imagelayer name="Sky"/><objectgroup name="Lights"><object name="Lamp"/></objectgroup>'
  const reading = readLevel(
    map([layer('Walls'), layer('Moss'), decor, group([point('Bat', 0, 0)], 'visible="0"')]),
  )
  expect(reading.level.monsters).toHaveLength(1)
  expect(messages(reading).slice(1)).toEqual([
    'objects that are hidden in the file were brought in too: 1 in "Things"',
    'no damage is given for "Bat", so it is 5',
    'left out 3 layers "Moss", "Sky", "Lights"',
  ])
})
