import { copyFragment } from '#core/edit/fragment'
import { copyThings } from '#core/edit/loose-things'
import { pasteFragment } from '#core/edit/paste'
import { edited, levelWithProperties, snapshot } from '#core/edit/testing/edits'
import { readLevel } from '#core/formats/index'
import { Level } from '#core/level/level'
import { Portal } from '#core/level/things'
import { arbitraryRegion } from '#core/maze/testing/regions'
import { atOnce } from '#core/work'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fragmentOf, fragmentToText } from './fragment-text'

const throughText = (fragment) => fragmentOf(readLevel(fragmentToText(fragment)).level)

test('a copy with types or new kinds pastes from its text as it does from memory', () => {
  fc.assert(
    fc.property(levelWithProperties, arbitraryRegion, (level, anywhere) => {
      const region = anywhere.within(level)
      fc.pre(!region.isEmpty)
      const fragment = atOnce(copyFragment(level, region))
      fc.pre(fragmentToText(fragment).startsWith('{'))
      // Text comes from another window, whose wires do not reach this level.
      const pasted = (copy) =>
        snapshot(edited(level, atOnce(pasteFragment(level, copy, { x: 1, y: 0 }))))
      expect(pasted(throughText(fragment))).toEqual(pasted({ ...fragment, crossing: undefined }))
    }),
    { numRuns: 40 },
  )
})

test('a lone portal keeps its target, and stays without cells', () => {
  const level = Level.blank(3, 1, { portals: [Portal.from({ x: 0, y: 0, to: { x: 2, y: 0 } })] })
  const { thingsOnly, outward } = throughText(atOnce(copyThings(level, level.portals)))
  expect([thingsOnly, [...outward.values()]]).toEqual([true, [{ x: 2, y: 0 }]])
})

test.each(['7', '{"spans":[[0]]}'])('a level whose mark is %s is no copy', (mark) => {
  expect(
    fragmentOf(Level.blank(1, 1, { properties: new Map([['mazewrightCopy', mark]]) })),
  ).toBeNull()
})
