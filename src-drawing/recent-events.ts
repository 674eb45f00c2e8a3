import type { RunEvent } from '#core/simulation/events'
import type { Timeline } from '#core/simulation/timeline/timeline'

/** More than this at once could not be told apart. */
const MOST_EVENTS = 100

/** The latest events of the last `turns` turns, up to the one shown. */
export function recentEvents({ events, turn }: Timeline, turns = 1): RunEvent[] {
  const end = events.countThrough(turn)
  return events.slice(Math.max(events.countThrough(turn - turns), end - MOST_EVENTS), end)
}
