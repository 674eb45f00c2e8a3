import { computed, shallowRef } from 'vue'
import { capitalize } from '#core/wording'

export interface Notice {
  message: string
  /** A warning or an error stays until it is dismissed. */
  tone?: 'info' | 'warning' | 'error'
  details?: readonly string[]
  action?: { label: string; run(): unknown }
}

const INFO_MILLISECONDS = 4000
const MOST_SHOWN = 3

const notices = shallowRef<readonly Notice[]>([])

/** The latest few. An earlier warning or error waits behind them, so that none goes unseen. */
export const shownNotices = computed(() => notices.value.slice(-MOST_SHOWN))
export const waitingNotices = computed(() => notices.value.length - shownNotices.value.length)

export const dismissAll = (): void => void (notices.value = [])

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice)
}

export function notify(given: Notice | string): void {
  const notice = typeof given === 'string' ? { message: given } : given
  const others = notices.value.filter((other) => other.message !== notice.message)
  notices.value = [...others, notice].filter(
    ({ tone = 'info' }, index, all) => tone !== 'info' || index >= all.length - MOST_SHOWN,
  )
  const fades = (notice.tone ?? 'info') === 'info' && !notice.action
  if (fades) setTimeout(() => dismiss(notice), INFO_MILLISECONDS)
}

/** For the core's warnings, which begin in lower case. */
export function notifyWarnings(warnings: readonly string[]): void {
  for (const warning of warnings) notify({ message: capitalize(warning), tone: 'warning' })
}

/** Says the problem, if there is one. */
export function refused(problem: string | null): boolean {
  if (problem) notify(`${capitalize(problem)}.`)
  return problem !== null
}

/** What a screen reader says next. */
export const announcement = shallowRef('')

export function announce(text: string): void {
  // A live region stays silent when its text is the same as before.
  announcement.value = announcement.value === text ? `${text}\u00a0` : text
}
