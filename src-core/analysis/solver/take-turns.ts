import { atOnce, type Work } from '../../work'
import type { Budget } from '../budget'

const WORK_A_TURN = 20_000

/** Runs tasks until one gives something. The one that has had the least of its share goes next. */
export function* firstOf<Result>(
  budget: Budget,
  tasks: readonly Work<Result | void>[],
  shares: readonly number[] = [],
): Work<Result | undefined> {
  const running = tasks.map((task, at) => ({ task, share: shares[at] ?? 1, spent: 0 }))
  try {
    while (running.length > 0) {
      const [next] = running.sort((a, b) => a.spent - b.spent)
      const before = budget.spent
      let step: IteratorResult<void, Result | void>
      do {
        step = next.task.next()
        budget.spend(1)
      } while (!step.done && budget.spent < before + WORK_A_TURN)
      next.spent += (budget.spent - before) / next.share
      if (step.done && step.value !== undefined) return step.value
      if (step.done) running.shift()
      yield
    }
  } finally {
    // So that they give up their memory.
    for (const { task } of running) task.return()
  }
}

/** Runs a task while a condition holds. Gives its last step, or null if it was given up. */
export function* asLongAs<Result>(
  holds: () => boolean,
  task: Work<Result | undefined>,
): Work<{ value: Result | undefined } | null> {
  try {
    for (; holds(); yield) {
      const step = task.next()
      if (step.done) return step
    }
    return null
  } finally {
    task.return(undefined)
  }
}

/** Runs tasks until they end or the budget does. */
export function takeTurns(budget: Budget, tasks: readonly Work[]): void {
  budget.attempt(() => atOnce(firstOf(budget, tasks)))
}
