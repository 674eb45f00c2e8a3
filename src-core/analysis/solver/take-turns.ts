import type { Work } from '../../work'
import type { Budget } from '../budget'

const WORK_A_TURN = 20_000

/** Runs tasks until they end or the budget does. The one that has had the least goes next. */
export function takeTurns(budget: Budget, tasks: readonly Work[]): void {
  const running = tasks.map((task) => ({ task, spent: 0 }))
  budget.attempt(() => {
    while (running.length > 0) {
      const [next] = running.sort((a, b) => a.spent - b.spent)
      const before = budget.spent
      let isDone = false
      while (!isDone && budget.spent < before + WORK_A_TURN) {
        isDone = next.task.next().done === true
        budget.spend(1)
      }
      next.spent += budget.spent - before
      if (isDone) running.shift()
    }
  })
}
