import { shallowRef, type Component } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'

/** What the Balance panel can show. */
export interface BalanceView {
  id: string
  label: string
  title: string
  order: number
  /** Is given `document`, and `odds` if it has `columns`. */
  component: Component
  /** The widths of its parts, which then stand beside the headline. Otherwise it has the whole panel. */
  columns?: string
  /** A few characters after its label, and what they mean. */
  badge?(document: LevelDocument): { text: string; title: string } | undefined
  isOffered?(document: LevelDocument): boolean
}

const all = shallowRef<readonly BalanceView[]>([])

/** For a feature's `start`. */
export function offerBalanceViews(views: readonly BalanceView[]): void {
  all.value = [...all.value, ...views].sort((a, b) => a.order - b.order)
}

export const viewsFor = (document: LevelDocument): BalanceView[] =>
  all.value.filter(({ isOffered }) => isOffered?.(document) ?? true)
