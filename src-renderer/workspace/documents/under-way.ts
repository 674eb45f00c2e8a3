// Large work lands a while after it is asked for. What is asked for next must not overtake it.
import { shallowReactive } from 'vue'
import type { LevelDocument } from './level-document'

export interface WorkUnderWay {
  readonly label: string
  stop(): void
  /** Is fulfilled once it has landed, failed or been canceled. */
  readonly over: Promise<void>
}

export const underWay = shallowReactive(new Map<LevelDocument, WorkUnderWay>())

/** Acts at once if nothing is under way in the tab. Those who wait keep their order. */
export function afterWork<Result>(
  document: LevelDocument,
  act: () => Result | Promise<Result>,
): Result | Promise<Result> {
  const [, work] = [...underWay].find(([{ tab }]) => tab === document.tab) ?? []
  return work ? work.over.then(() => afterWork(document, act)) : act()
}
