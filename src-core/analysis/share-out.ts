import { Budget, type Limits } from './budget'

/** A few seconds' worth. It is work and not time, so that a check passes or fails on every machine. */
export const DEFAULT_CHECK_WORK = 100_000_000

/** Gives a budget for the next search: its share, among so many, of all that is left. */
export type Budgets = (searches: number) => Budget

export function shareOut({ seconds, work, signal }: Limits): Budgets {
  const deadline = performance.now() + 1000 * (seconds ?? Infinity)
  const given: Budget[] = []
  const allWork = work ?? (seconds === undefined ? DEFAULT_CHECK_WORK : Infinity)
  return (searches) => {
    const workLeft = given.reduce((left, { spent }) => left - spent, allWork)
    const secondsLeft = (deadline - performance.now()) / 1000
    given.push(new Budget({ seconds: secondsLeft / searches, work: workLeft / searches, signal }))
    return given.at(-1)!
  }
}
