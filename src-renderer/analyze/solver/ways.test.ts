import { expect, it } from 'vitest'
import { waysOf } from './ways'

it('rules out every way once the verdict has proven the hero trapped', () => {
  const solution = {
    exit: null,
    haul: null,
    shortest: null,
    unproven: ['exit', 'haul', 'shortest'],
  }
  const proofs = (isTrapped) => waysOf(solution, true, isTrapped).map(({ isProven }) => isProven)
  expect(proofs(false)).toEqual([false, false, false])
  expect(proofs(true)).toEqual([true, true, true])
})
