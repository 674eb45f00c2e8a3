import type { Level } from '#core/level/level'
import { shallowRef } from 'vue'
import { perDocument } from './per-document'

/** Another version of a tab's level, as it was when it was pinned. */
export interface Pinned {
  readonly id: string
  /** Completes "compared with …". */
  readonly name: string
  readonly level: Level
}

/** Balance compares with it, and the session keeps it from one start to the next. */
export const pinnedOf = perDocument(() => shallowRef<Pinned | null>(null))
