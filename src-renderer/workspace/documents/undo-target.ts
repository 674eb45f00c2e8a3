import type { LevelDocument } from './level-document'

/** What Undo and Redo act on. Each is null where there is nothing to do. */
export interface UndoTarget {
  undo: (() => void) | null
  redo: (() => void) | null
}

type Diversion = (document: LevelDocument) => UndoTarget | null

const diversions: Diversion[] = []

/** Gives Undo and Redo to something other than the level's edits, whenever `diversion` has one. The latest goes first. */
export const divertUndo = (diversion: Diversion): void => void diversions.unshift(diversion)

function editsOf({ tab }: LevelDocument): UndoTarget {
  const { position, state, edits } = tab.history
  return {
    undo: position > 0 || state === null ? () => tab.goTo(position - 1) : null,
    redo: position < edits.length ? () => tab.goTo(position + 1) : null,
  }
}

export const undoTargetOf = (document: LevelDocument): UndoTarget =>
  diversions.map((diversion) => diversion(document)).find(Boolean) ?? editsOf(document)
