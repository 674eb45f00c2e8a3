import fc from 'fast-check'
import { test } from 'vitest'
import { checkDamagedFile, damagedFile, SAMPLES } from './testing/damage'

test.each(Object.entries(SAMPLES))(
  '%s, cut or changed, gives a level or a clear error',
  (_, sample) => {
    fc.assert(fc.property(damagedFile(sample), checkDamagedFile), { numRuns: 150 })
  },
)
