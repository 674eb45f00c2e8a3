import { expect, test } from 'vitest'
import { writeCode } from '../playtest/play-code'
import { stampOf } from '../playtest/stamp'
import { sketch } from '../simulation/testing/levels'
import { playsOf } from './people'

test('a win after an undo outlasts the longer play that it replaced, in either order', () => {
  const level = sketch(['@.>', '...'])
  const codes = ['swswswswsw', 'dd'].map((moves) =>
    writeCode({ player: 1, plays: [{ level: stampOf(level), serial: 1, seed: 0, moves }] }),
  )
  for (const pasted of [codes, codes.toReversed()]) {
    expect(playsOf(level, { kind: 'people', codes: pasted }).plays).toMatchObject([{ moves: 'dd' }])
  }
})
