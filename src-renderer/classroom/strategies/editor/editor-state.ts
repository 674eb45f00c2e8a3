import { clamp } from '@vueuse/core'
import { STRATEGY_LIMITS } from '#core/strategies/limits'
import { autocompletion } from '@codemirror/autocomplete'
import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentWithTab,
} from '@codemirror/commands'
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript'
import { bracketMatching, indentOnInput } from '@codemirror/language'
import { EditorState, StateEffect, StateField } from '@codemirror/state'
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type DecorationSet,
  type KeyBinding,
} from '@codemirror/view'
import { notify } from '../../../ui/notices'
import type { Strategy } from '../shelf'
import { completeView } from './complete-view'
import { takeEditMenu } from './edit-menu'
import { LOOK } from './look'

const failAt = StateEffect.define<number | null>()

const failedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes }) {
    const effect = effects.find((it) => it.is(failAt))
    if (!effect) return shown.map(changes)
    const mark = Decoration.line({ class: 'cm-failed' })
    return effect.value === null ? Decoration.none : Decoration.set(mark.range(effect.value))
  },
  provide: (field) => EditorView.decorations.from(field),
})

export function showFailedLine(view: EditorView, line: number | null): void {
  if (line === null) return view.dispatch({ effects: failAt.of(null) })
  const { doc } = view.state
  const { from } = doc.line(clamp(line, 1, doc.lines))
  view.dispatch({ effects: [failAt.of(from), EditorView.scrollIntoView(from, { y: 'center' })] })
}

const withinLimit = EditorState.transactionFilter.of((transaction) => {
  if (transaction.newDoc.length <= STRATEGY_LIMITS.codeLength) return transaction
  notify('That would make the strategy too long.')
  return []
})

/** Chromium would style what is typed over colored text inline, which the security policy refuses. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput(event, view) {
    if (event.inputType !== 'insertText' || !event.data) return false
    // The editor hears of a selection a moment after its root has it. Only Chromium's root tells.
    const shown = (view.root as Partial<Document>).getSelection?.()
    if (view.state.selection.main.empty && shown && !shown.isCollapsed) {
      const anchor = view.posAtDOM(shown.anchorNode!, shown.anchorOffset)
      const head = view.posAtDOM(shown.focusNode!, shown.focusOffset)
      view.dispatch({ selection: { anchor, head } })
    }
    if (view.state.selection.main.empty) return false
    const typed = { userEvent: 'input.type', scrollIntoView: true }
    view.dispatch(view.state.replaceSelection(event.data), typed)
    return true
  },
})

/** So that the cursor and Undo outlast a look at another tab. */
const WITH_HISTORY = { history: historyField }
const remembered = new WeakMap<Strategy, unknown>()

export const rememberState = (strategy: Strategy, state: EditorState): void =>
  void remembered.set(strategy, state.toJSON(WITH_HISTORY))

export function editorState(
  strategy: Strategy,
  keys: readonly KeyBinding[],
  onChange: (code: string) => void,
): EditorState {
  const extensions = [
    keymap.of([...keys, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    [history(), lineNumbers(), highlightSpecialChars(), EditorView.lineWrapping, LOOK],
    // No bracket closes itself: code that is copied from a board would end with one too many.
    [javascript(), indentOnInput(), bracketMatching()],
    [autocompletion({ icons: false }), javascriptLanguage.data.of({ autocomplete: completeView })],
    [failedLine, withinLimit, typeOverSelection, takeEditMenu],
    EditorView.contentAttributes.of({ 'aria-label': 'Code of the strategy' }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onChange(state.doc.toString())
    }),
  ]
  const json = remembered.get(strategy)
  return json
    ? EditorState.fromJSON(json, { extensions }, WITH_HISTORY)
    : EditorState.create({ doc: strategy.code, extensions })
}
