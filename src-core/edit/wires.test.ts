import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allThings, Level } from '../level/level'
import { plainSignal } from '../level/signal'
import { makeThing } from '../level/things'
import { heardBy, sentBy } from '../level/wired'
import { Region } from '../maze/region'
import { atOnce } from '../work'
import { circuitsOf, signalNamed } from './circuits'
import { setLevel } from './describe-changes'
import { layFloat, liftRegion } from './float'
import { duplicateFloor } from './floors'
import { copyFragment, renewFragment, wholeFragment } from './fragment'
import { History } from './history'
import { duplicateThings, nextThing } from './new-things'
import { originOf, relinked } from './origin'
import { clearRegion, moveFragment, pasteFragment } from './paste'
import { reframe } from './reframe'
import { reorientLevel } from './reorient'
import { signalSentence } from './signal-sentence'
import { arbitraryEdit, edited, levelWithProperties } from './testing/edits'
import { addWire, flipWires, removeWires, renameSignal } from './wires'

const at = (x) => ({ x, y: 0 })
const cells = (x, width = 1) => Region.fromRect({ x, y: 0, width, height: 1 })
const KIND = { l: 'levers', p: 'plates', g: 'gates', m: 'monsters', i: 'items', s: 'signs' }

/** A row of things, such as "l>A g!A m=A": a lever that sends A, a gate while it is off, a monster while it is on. */
function row(text, signals = []) {
  const level = Level.blank(12, 1, { signals })
  text.split(' ').forEach((word, x) => {
    const [, letter, sends = '', sense, name] = /^(.)(?:>(\w+))?(?:([!=])(\w+))?$/.exec(word)
    const when = sense ? `${sense === '!' ? '!' : ''}${name}` : ''
    if (KIND[letter])
      level[KIND[letter]] = [
        ...level[KIND[letter]],
        makeThing(KIND[letter], { ...at(x), sends, when }),
      ]
  })
  return level
}

const inOrder = (level) => allThings(level).sort((a, b) => a.x - b.x)
const textOf = (level) =>
  inOrder(level)
    .map(
      ({ kind, sends, when }) =>
        kind[0] + (sends ? `>${sends}` : '') + (when ? when.replace(/^(?!!)/, '=') : ''),
    )
    .join(' ')
const staying = (name) => ({ ...plainSignal(name), stays: true })

test.each([
  ['l g', 0, 1, 'l>A g!A'],
  ['m i', 0, 1, 'm>A i=A'],
  ['s', 0, 0, 's>A!A'],
  ['l>A g!A', 0, 1, 'l>A g=A'],
  ['l>A g!A g', 0, 2, 'l>A g!A g!A'],
  ['m>A g=A m', 2, 1, 'm>A g=A m>A'],
  ['l>a g!a l g', 2, 3, 'l>a g!a l>B g!B'],
  ['l>A g!A l>B', 2, 1, 'l>A g!A l>A'],
  ['l>A g!A l>B g!B', 0, 3, 'l>A g!A l g!A'],
])('in %s, a wire from %i to %i gives %s', (text, from, to, expected) => {
  const level = row(text)
  expect(textOf(edited(level, addWire(level, [inOrder(level)[from]], inOrder(level)[to])))).toBe(
    expected,
  )
})

test('an ambush outlasts the step off its plate, and a gate does not', () => {
  const signalsOf = (level) =>
    edited(level, addWire(level, level.plates, inOrder(level)[1])).signals
  expect(signalsOf(row('p m'))).toEqual([staying('A')])
  expect(signalsOf(row('p g'))).toEqual([])
})

test('wires are flipped, renamed and removed, and leave no loose end or description', () => {
  const level = row('l>A l>A g!A', [staying('A')])
  expect(textOf(edited(level, flipWires(level, level.gates)))).toBe('l>A l>A g=A')
  const renamed = edited(level, renameSignal(level, 'A', 'vault'))
  expect([textOf(renamed), renamed.signals]).toEqual([
    'l>vault l>vault g!vault',
    [staying('vault')],
  ])
  expect(textOf(edited(level, removeWires(level, [level.levers[0]], [])))).toBe('l l>A g!A')
  for (const changes of [
    removeWires(level, level.levers, []),
    removeWires(level, [], level.gates),
  ]) {
    expect([textOf(edited(level, changes)), edited(level, changes).signals]).toEqual(['l l g', []])
  }
})

test('a copy of both ends gets a signal of its own, and a copy of one end stays wired', () => {
  const level = row('l>A g!A g!A', [staying('A')])
  const pasted = (region) =>
    edited(level, atOnce(pasteFragment(level, atOnce(copyFragment(level, region)), at(6))))
  expect(textOf(pasted(cells(0, 2)))).toBe('l>A g!A g!A l>B g!B')
  expect(pasted(cells(0, 2)).signals).toEqual([staying('A'), staying('B')])
  expect(textOf(pasted(cells(1)))).toBe('l>A g!A g!A g!A')
  const twice = edited(level, atOnce(duplicateThings(level, allThings(level))).changes)
  expect([twice.levers[1].sends, twice.gates[3].when, twice.signals[1]]).toEqual([
    'B',
    '!B',
    staying('B'),
  ])
  expect(nextThing(level, 'gates', at(9)).when).toBe('')
  level.floors = [{ name: '', ...cells(0, 12).bounds }]
  expect(edited(level, atOnce(duplicateFloor(level, 0))).signals).toEqual([
    staying('A'),
    staying('B'),
  ])
})

test('the first paste after a cut is a move, and the next a copy', () => {
  const history = new History(row('l>A g!A g!A', [staying('A')]))
  const { level } = history
  const edit = (changes) => (history.apply(changes), history.commit('').state)
  const copy = atOnce(copyFragment(level, cells(0, 2)))
  const origin = originOf(history, copy)
  origin.cut = edit(clearRegion(level, cells(0, 2), 'cut'))
  function paste(x) {
    const fragment = atOnce(renewFragment(relinked({ ...copy, origin }, history), level))
    return edit(atOnce(moveFragment(level, Region.EMPTY, fragment, at(x))))
  }
  origin.pasted = paste(4)
  paste(8)
  expect(textOf(level)).toBe('g!A l>A g!A l>B g!B')
})

test.each([
  ['.', 'l>A g!A', 'l>A g!A'],
  ['p>A m=A', 'l>A g!A', 'p>A m=A l>B g!B'],
  ['p>A m=A', 'g!A', 'p>A m=A g!B'],
  ['l>A', 'g!A', 'l>A g!A'],
  ['l>vault g!vault', 'l>vault g!vault', 'l>vault g!vault l>vault 2 g!vault 2'],
])('beside %s, %s from another level gives %s', (here, there, expected) => {
  const level = row(here)
  expect(
    textOf(edited(level, atOnce(pasteFragment(level, wholeFragment(row(there)), at(5))))),
  ).toBe(expected)
})

test('a description goes with the last of its things, and is back when a float moves on', () => {
  const level = row('l>A g!A', [staying('A'), staying('unused')])
  const names = (changes) => edited(level, changes).signals.map(({ name }) => name)
  expect(names(clearRegion(level, cells(0)))).toEqual(['A', 'unused'])
  expect(names(clearRegion(level, cells(0, 2)))).toEqual(['unused'])
  expect(names(atOnce(setLevel(level, atOnce(reframe(level, cells(3, 3).bounds)))))).toEqual([
    'unused',
  ])
  const over = atOnce(layFloat(level, { ...atOnce(liftRegion(level, cells(4, 2))), corner: at(0) }))
  expect(names(over.changes)).toEqual(['unused'])
  const onward = atOnce(layFloat(edited(level, over.changes), { ...over.laid, corner: at(8) }))
  expect(names([...over.changes, ...onward.changes])).toEqual(['A', 'unused'])
})

test('no edit leaves a new description unused', () => {
  const unused = (level) => level.signals.filter(({ name }) => !circuitsOf(level).has(name))
  fc.assert(
    fc.property(levelWithProperties, fc.array(arbitraryEdit, { maxLength: 4 }), (level, edits) => {
      for (const edit of edits.filter(({ replacesLevel }) => !replacesLevel)) {
        const next = edited(level, edit(level))
        expect(unused(level)).toEqual(expect.arrayContaining(unused(next)))
        level = next
      }
    }),
    { numRuns: 300 },
  )
})

test('a pasted and turned level is wired as its model is, and not to it', () => {
  const wiring = (level, things) =>
    things.map((thing) => [
      thing.when?.startsWith('!'),
      ...[sentBy(thing), heardBy(thing)].map(
        (name) =>
          name && {
            ...signalNamed(level, name),
            name: things.findIndex((other) => sentBy(other) === name || heardBy(other) === name),
            size: Object.values(circuitsOf(level).get(name)).flat().length,
          },
      ),
    ])
  fc.assert(
    fc.property(levelWithProperties, (model) => {
      const level = atOnce(reframe(model, { x: 0, y: 0, width: 40, height: 40 }))
      const copy = wholeFragment(atOnce(reorientLevel(model, 'rotateLeft')))
      const pasted = edited(level, atOnce(pasteFragment(level, copy, at(20))))
      for (const half of [({ x }) => x < 20, ({ x }) => x >= 20])
        expect(wiring(pasted, allThings(pasted).filter(half))).toEqual(
          wiring(model, allThings(model)),
        )
    }),
  )
})

test.each([
  ['m>A m>A g!A', {}, 'When both guards are dead, the gate opens and stays open.'],
  ['p>A g!A g=A', {}, 'While the plate is pressed, 1 gate is open and 1 gate is closed.'],
  ['p>A m=A m=A m=A', { stays: true }, 'When the plate is pressed, all 3 guards appear.'],
  [
    'l>A l>A g!A g!A',
    { needs: 'odd' },
    'While just one of the 2 levers is pulled, both gates are open.',
  ],
  [
    'i>A i>A s>A i!A',
    { needs: 'any' },
    'When either item is taken or the sign is read, the item vanishes.',
  ],
  [
    'l>A p>A g=A',
    { stays: true },
    'When the plate is pressed and the lever is pulled, the gate closes and stays closed.',
  ],
  ['p>A', { text: 'Hi' }, 'When the plate is pressed, a message shows.'],
  ['l>A', {}, 'When the lever is pulled, nothing happens yet.'],
  ['g!A', {}, 'Nothing sends this signal, so the gate stays closed.'],
])('%s %o reads: %s', (text, values, sentence) => {
  const level = row(text)
  level.monsters = level.monsters.map((monster, index) =>
    monster.with({ name: `Guard ${index + 1}` }),
  )
  expect(signalSentence(circuitsOf(level).get('A'), { ...plainSignal('A'), ...values })).toBe(
    sentence,
  )
})
