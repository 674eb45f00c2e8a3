import fc from 'fast-check'
import { expect, test } from 'vitest'
import { levelFromPack, levelToData, packLevel } from '../level/level-data'
import { arbitraryWorld } from '../testing/arbitrary-world'
import { atOnce } from '../work'
import { applyChange } from './change'
import { setLevel } from './describe-changes'
import { packChanges, unpackChanges } from './packed-changes'

test('a packed level, and packed changes to it, arrive in a worker as they were', () => {
  fc.assert(
    fc.property(arbitraryWorld(), arbitraryWorld(), (before, after) => {
      const mirror = atOnce(levelFromPack(structuredClone(packLevel(before))))
      expect(levelToData(mirror)).toEqual(levelToData(before))
      const sent = structuredClone(packChanges(atOnce(setLevel(before, after))))
      for (const change of unpackChanges(sent)) applyChange(mirror, change)
      expect(levelToData(mirror)).toEqual(levelToData(after))
    }),
    { numRuns: 50 },
  )
})
