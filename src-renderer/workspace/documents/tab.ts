import type { EffectScope } from 'vue'
import type { LevelDocument } from './level-document'

export interface FileStanding {
  /** The name of its file, if it has one. */
  fileName: string | null
  /** The `history.state` that is on disk. Null where none is, as for recovered work. */
  savedState: number | null
}

export interface Steps {
  readonly edits: readonly { readonly label: string }[]
  /** How many of `edits` are applied. */
  readonly position: number
  /** Equal states mean equal content. Null while changes wait for a commit. */
  readonly state: number | null
}

/** What is saved, recovered and undone as a whole: a level by itself, or a game. */
export interface Tab {
  readonly id: string
  /** Holds the effects of `perTab` state, and stops when the tab closes. */
  readonly scope: EffectScope
  readonly state: FileStanding
  readonly history: Steps
  readonly title: string
  /** The level that is being edited. */
  readonly shown: LevelDocument
  /** Undoes or redoes until `position` edits are applied. */
  goTo(position: number): void
}
