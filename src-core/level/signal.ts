import { countProblem, LIMITS } from '../limits'
import { choice, flag, text } from '../mechanics/fields'
import { sends, type Values } from '../mechanics/kind'
import { quote } from '../wording'
import { fieldProblem } from './field-problem'
import { firstInvalid, type Invalid } from './first-invalid'

export const SIGNAL_FIELDS = {
  name: { ...sends(''), label: 'Name', hint: undefined, required: true, filled: true },
  needs: choice('Needs', ['all', 'any', 'odd']),
  stays: flag('Stays on', false),
  text: text('Text', '', { most: LIMITS.textLength, hint: 'Shown when it first comes on' }),
}

/** How a signal follows its senders. One that a level does not describe is as `plainSignal` has it. */
export type Signal = Values<typeof SIGNAL_FIELDS>

export const plainSignal = (name: string): Signal => ({
  name,
  needs: 'all',
  stays: false,
  text: '',
})

/** The signal that a `when` names. */
export const heardIn = (when: string): string => (when.startsWith('!') ? when.slice(1) : when)

/** Whether a thing with this `when` is there only while its signal is on, and so starts absent. */
export const awaitsSignal = (when: string): boolean => when !== '' && !when.startsWith('!')

/** Whether a signal is sent, when `on` of `all` its senders are on. */
export const meetsNeeds = (needs: Signal['needs'], on: number, all: number): boolean =>
  needs === 'odd' ? on % 2 === 1 : on > 0 && (needs === 'any' || on === all)

export function findInvalidSignal(signals: readonly Signal[]): Invalid | null {
  const names = new Set<string>()
  return firstInvalid(signals, (signal) => {
    const subject = `the signal ${quote(signal.name)}`
    if (!signal.name) return 'a signal has no name'
    if (names.has(signal.name)) return `${subject} is there twice`
    names.add(signal.name)
    for (const [key, field] of Object.entries(SIGNAL_FIELDS)) {
      const problem = fieldProblem(`the ${key} of ${subject}`, field, signal[key as keyof Signal])
      if (problem) return problem
    }
    return null
  })
}

export const signalsProblem = (signals: readonly Signal[]): string | null =>
  countProblem('signals', signals.length) ?? findInvalidSignal(signals)?.problem ?? null
