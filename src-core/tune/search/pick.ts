import type { Draft } from '../parameters/parameter'
import type { Candidate } from './candidate'

export const RESULTS = 3

/** Whether `draft` leaves alone something that `other` changes. */
export const isIndependent = (draft: Draft, other: Draft): boolean =>
  [...other.keys()].some((parameter) => !draft.has(parameter))

/** Whether `draft` is more than `other` with something added. */
export const departsFrom = (draft: Draft, other: Draft): boolean =>
  [...other].some(([parameter, value]) => draft.get(parameter) !== value)

/** The good ones by their cost, and then the nearest. Those that change other things go first. */
export function pickResults(
  candidates: readonly Candidate[],
  isGood: (candidate: Candidate) => boolean,
): Candidate[] {
  const good = candidates.filter(isGood).sort((a, b) => a.cost - b.cost)
  const others = candidates.filter((one) => !isGood(one)).sort((a, b) => a.score - b.score)
  const near = others.filter(({ misses }) => misses.every((miss) => Math.abs(miss) <= 1))
  const picked: Candidate[] = []
  for (const group of [good, near, others]) {
    for (const differs of [isIndependent, departsFrom]) {
      for (const candidate of group) {
        if (picked.length === RESULTS) return picked
        if (picked.every(({ draft }) => differs(candidate.draft, draft))) picked.push(candidate)
      }
    }
  }
  return picked
}
