import { shallowReactive } from 'vue'

/** Work outside the tabs, which would end with the app. */
export interface LooseWork {
  /** Names what is neither in a file nor in a journal. It is reactive. */
  atRisk(): string[]
  /** A last try to keep it. */
  keep?(): Promise<void>
}

export const looseWork = shallowReactive(new Set<LooseWork>())

export const looseWorkAtRisk = (): string[] => [...looseWork].flatMap((work) => work.atRisk())
