import { redo, selectAll, undo } from '@codemirror/commands'
import { EditorView } from '@codemirror/view'
import { shallowRef } from 'vue'
import { divertUndo, type UndoTarget } from '../../../workspace/documents/undo-target'
import { ownField } from '../../../edit/selection/text-editing'

const undoTarget = shallowRef<UndoTarget | null>(null)
divertUndo(() => undoTarget.value)

export const leaveEditMenu = (): void => void (ownField.value = undoTarget.value = null)

/** While the code has the focus, the Edit menu acts on it and not on the level. */
export const takeEditMenu = EditorView.domEventObservers({
  focus(_, view) {
    undoTarget.value = { undo: () => undo(view), redo: () => redo(view) }
    ownField.value = {
      marked: () =>
        view.state.sliceDoc(view.state.selection.main.from, view.state.selection.main.to),
      select: () => selectAll(view),
      type: (text) => view.dispatch(view.state.replaceSelection(text), { scrollIntoView: true }),
    }
  },
  // A native menu takes the window's focus, and leaves the page's where it is.
  blur: (_, view) => view.root.activeElement !== view.contentDOM && leaveEditMenu(),
})
