import { computed, inject, onBeforeUnmount, shallowRef, watch, type InjectionKey } from 'vue'
import { shortcutsFor } from './keys'
import { setTyping } from './typing'

/** Provided by a dialog, where nothing counts until the whole is submitted. */
export const IN_DIALOG: InjectionKey<boolean> = Symbol()

interface DraftedField<Typed> {
  /** Undefined where several things are edited and they differ. */
  value(): Typed | undefined
  problem(typed: Typed): string | null
  accept(typed: Typed): void
}

const TEXT_INPUTS = 'input:not([type=radio]), textarea'

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

/**
 * What is typed in a field, kept apart from its value: "150" passes through "15", which nobody
 * meant. Enter, leaving the field or a command finishes it, and only then is it accepted or refused.
 * In a dialog, each valid step is passed on for the preview, and an error stays to block the submit.
 */
export function useDraft<Typed>(field: DraftedField<Typed>) {
  const inDialog = inject(IN_DIALOG, false)
  const draft = shallowRef<Typed | null>(null)
  /** What was left behind with an error. The field shows its true value again, and says why. */
  const refused = shallowRef<Typed | null>(null)
  const attempt = computed(() => draft.value ?? refused.value)
  const problem = computed(() => (attempt.value === null ? null : field.problem(attempt.value)))
  let beforeTyping: Typed | undefined
  let isInText = false
  /** The last value accepted, until it arrives: for a crowd of things, after more may be typed. */
  let awaited: string | null = null

  function type(typed: Typed): void {
    if (draft.value === null) beforeTyping = field.value()
    refused.value = null
    // An emptied field reads "Mixed" again, so it must change nothing.
    draft.value = !inDialog && isSame(typed, field.value() ?? '') ? null : typed
    if (inDialog) pass(problem.value ? beforeTyping : typed)
  }

  function pass(typed: Typed | undefined): void {
    if (typed === undefined || isSame(typed, field.value())) return
    awaited = JSON.stringify(typed)
    field.accept(typed)
  }

  function discard(): void {
    draft.value = refused.value = null
  }

  function finish(): void {
    const typed = draft.value
    if (typed === null || (inDialog && problem.value)) return
    if (problem.value) refused.value = typed
    draft.value = null
    if (refused.value === null) pass(typed)
  }

  /** A whole value, such as an arrow key gives. A bad one stays in the field, to be mended. */
  function enter(typed: Typed): void {
    type(typed)
    if (!problem.value) finish()
  }

  function onKeydown(event: KeyboardEvent): void {
    if (event.isComposing || attempt.value === null) return
    const isUndo = shortcutsFor(event).includes('Ctrl+Z')
    if (event.key === 'Enter' && !inDialog) {
      if (!(event.target as Element).matches(TEXT_INPUTS)) return
      event.preventDefault()
      if (!problem.value) finish()
    } else if (event.key === 'Escape' ? !inDialog || problem.value : isUndo && !inDialog) {
      // This key must not also close a dialog, or run a command.
      if (draft.value !== null) event.preventDefault()
      discard()
    }
  }

  function onFocusout({ currentTarget, relatedTarget }: FocusEvent): void {
    // A switch to another window keeps the active element, and the typing may go on afterward.
    const next = (relatedTarget as Node | null) ?? document.activeElement
    isInText = false
    if (!(currentTarget as Node).contains(next)) finish()
  }

  function onFocusin({ target }: FocusEvent): void {
    isInText = (target as Element).matches(TEXT_INPUTS)
  }

  /** The browser has one undo list for the page, so a key in one field can reach into another. */
  function onInput(event: Event, shown: string, typedFrom: (text: string) => Typed): void {
    const input = event.target as HTMLInputElement
    if (!inDialog && (event as InputEvent).inputType?.startsWith('history')) input.value = shown
    else type(typedFrom(input.value))
  }

  watch(
    () => JSON.stringify(field.value()),
    (value) => {
      if (!(isInText && (inDialog || value === awaited))) discard()
      awaited = null
    },
  )
  watch(draft, () => setTyping(finish, draft.value !== null), { flush: 'sync' })
  onBeforeUnmount(() => {
    finish()
    setTyping(finish, false)
  })

  return {
    shown: computed(() => draft.value ?? field.value()),
    /** What is being typed, or was just refused. */
    attempt,
    /** Whether what the field shows is wrong. */
    isInvalid: computed(() => draft.value !== null && problem.value !== null),
    error: computed(() =>
      problem.value && refused.value !== null
        ? `Not changed: ${problem.value.charAt(0).toLowerCase()}${problem.value.slice(1)}`
        : problem.value,
    ),
    enter,
    discard,
    onInput,
    /** For the element around the field's inputs. */
    listeners: { onKeydown, onFocusout, onFocusin },
  }
}
