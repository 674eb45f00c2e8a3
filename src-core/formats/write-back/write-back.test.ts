import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { scratchFolder } from '#node/testing/scratch-folder'
import { differences, planWriteBack, readLevel } from '../index'
import { runTiled } from '../testing/real-tiled'
import { group, layer, map, point } from '../testing/small-map'

const text = (bytes) => Buffer.from(bytes).toString()
const damage = (index, from, to) => ({
  change: 'number',
  list: 'monsters',
  index,
  key: 'damage',
  from,
  to,
})
const move = (from, to) => ({ change: 'place', list: 'monsters', index: 0, from, to })

const TMX = map(
  [
    '<!-- é 🐉 -->',
    layer('Walls'),
    group([
      point('Ogre', 1, 0, { dmg: 4 }, 1),
      point('Bat', 2, 0, {}, 2),
      point('Coin', 3, 0, { value: 3 }, 3),
    ]),
  ],
  'orientation="orthogonal" tilewidth="10" tileheight="10"',
).replace('x="15"', "x='15.25'")
const TWEAKS = [
  damage(0, 4, 10),
  move({ x: 1, y: 0 }, { x: 0, y: 2 }),
  { change: 'gold', at: { x: 3, y: 0 }, from: 3, to: 20 },
]

test('a Tiled map keeps every other byte, its line ends and byte order mark too', () => {
  const before = `\ufeff${TMX.replaceAll('\n', '\r\n')}`
  const { files, refused, changes } = planWriteBack(Buffer.from(before), {}, TWEAKS)
  const after = before
    .replace('value="4"', 'value="10"')
    .replace(`'15.25' y="5"`, `'5.25' y="25"`)
    .replace('value="3"', 'value="20"')
  expect([text(files[0].bytes), refused]).toEqual([after, []])
  expect(changes[0]).toMatchObject({ text: 'Ogre at (1, 0): damage 4 → 10', object: { line: 3 } })
})

test('the real Tiled reads the changes, in both of its formats', () => {
  const path = scratchFolder()
  const saved = (bytes, from, to) => {
    writeFileSync(path(`in.${from}`), bytes)
    runTiled(path(), 'tiled', '--export-map', to, `in.${from}`, `out.${to}`)
    return readFileSync(path(`out.${to}`))
  }
  for (const [format, bytes] of [
    ['tmx', TMX],
    ['json', saved(TMX, 'tmx', 'json')],
  ]) {
    const { level } = readLevel(
      saved(planWriteBack(bytes, {}, TWEAKS).files[0].bytes, format, 'tmx'),
    )
    expect([level.monsters[0], level.terrain.goldAt(3, 0)]).toMatchObject([
      { x: 0, y: 2, damage: 10 },
      20,
    ])
  }
})

test('what came from elsewhere is refused, with the reason', () => {
  const project = {
    fileName: 'p',
    content: '{ "things": { "Ogre": { "is": "monster", "damage": 2 } } }',
  }
  const plan = planWriteBack(TMX, { project }, [
    damage(0, 2, 3),
    damage(1, 5, 6),
    { change: 'wall', at: { x: 0, y: 0 }, to: 'wall' },
  ])
  expect([plan.files, plan.refused.map(({ reason }) => reason)]).toEqual([
    [],
    [
      'it comes from mazewright.json',
      'its object has no property for it',
      'walls are tiles, and only objects are written',
    ],
  ])
})

test('a change that would not read back as it was meant is refused', () => {
  const project = { fileName: 'mazewright.json', content: '{ "rules": { "ranges": "classic" } }' }
  const plan = planWriteBack(TMX, { project }, [damage(0, 4, 50)])
  expect(plan).toMatchObject({
    files: [],
    refused: [{ reason: expect.stringContaining('50 → 10') }],
  })
})

test('a number may go past the classic ranges, and back', () => {
  const before = TMX.replace('</objectgroup>', `${point('Player', 0, 0)}$&`)
  const after = text(planWriteBack(before, {}, [damage(0, 4, 50)]).files[0].bytes)
  expect(after).toBe(before.replace('value="4"', 'value="50"'))
  expect(text(planWriteBack(after, {}, [damage(0, 50, 4)]).files[0].bytes)).toBe(before)
})

test('edits by hand become changes, or are refused', () => {
  const { level } = readLevel(TMX)
  const edited = level.clone()
  edited.monsters = [level.monsters[0].with({ x: 0, y: 2, damage: 10, name: 'Grub' })]
  edited.terrain.setGold(3, 0, 20)
  const { tweaks, refused } = differences(level, edited)
  expect(tweaks).toEqual(TWEAKS)
  expect(refused.map(({ text }) => text)).toEqual([
    'Ogre at (1, 0) has another name',
    'Bat at (2, 0) is gone',
  ])
})

function ldtk({ x, y, amount }) {
  const field = (__value, realEditorValues) => [
    { __identifier: 'damage', __type: 'Int', __value, realEditorValues },
  ]
  const ogre = {
    __identifier: 'Ogre',
    iid: 'a',
    __grid: [x, y],
    px: [8 * x, 8 * y],
    __worldX: 100 + 8 * x,
    __worldY: 8 * y,
  }
  const entityInstances = [
    { ...ogre, fieldInstances: field(amount, [{ id: 'V_Int', params: [amount] }]) },
    { __identifier: 'Ogre', __grid: [3, 0], fieldInstances: field(7, []) },
    { __identifier: 'Ogre', __grid: [3, 1] },
  ]
  const size = { __gridSize: 8, __cWid: 4, __cHei: 3 }
  const layerInstances = [
    { __identifier: 'Things', __type: 'Entities', ...size, entityInstances },
    { __identifier: 'Walls', __type: 'IntGrid', ...size, intGridCsv: Array(12).fill(0) },
  ]
  const fieldDefs = [
    { identifier: 'damage', max: 9, defaultOverride: { id: 'V_Int', params: [7] } },
  ]
  const project = {
    toc: [
      {
        instancesData: [
          {
            iids: { entityIid: 'a' },
            worldX: ogre.__worldX,
            worldY: ogre.__worldY,
            fields: { damage: amount },
          },
        ],
      },
    ],
    defs: { entities: [{ identifier: 'Ogre', fieldDefs }] },
    levels: [{ identifier: 'A', externalRelPath: 'p/A.ldtkl' }],
  }
  return [project, { identifier: 'A', layerInstances }].map((json) =>
    JSON.stringify(json, null, '\t'),
  )
}

test("LDtk's copies of a number or a place follow, in the level's file and the project's", () => {
  const [project, level] = ldtk({ x: 1, y: 0, amount: 4 })
  const options = { readLinkedFile: () => Buffer.from(level) }
  expect(readLevel(project, options).level.monsters.map(({ damage }) => damage)).toEqual([4, 7, 7])
  const tweaks = [damage(0, 4, 9), move({ x: 1, y: 0 }, { x: 0, y: 2 }), damage(1, 7, 8)]
  const { files, refused } = planWriteBack(project, options, tweaks)
  const [newProject, newLevel] = ldtk({ x: 0, y: 2, amount: 9 })
  expect(files.map(({ link, bytes }) => [link, text(bytes)])).toEqual([
    ['p/A.ldtkl', newLevel],
    [undefined, newProject],
  ])
  expect(refused).toMatchObject([{ reason: "it is the field's default" }])
  expect(planWriteBack(project, options, [damage(0, 4, 10)]).refused).toMatchObject([
    { reason: 'its field must be at most 9' },
  ])
})
