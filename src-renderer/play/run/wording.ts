import { formatCount } from '#core/limits'
import { describeEvent } from '#core/simulation/events'
import { END_DESCRIPTIONS } from '#core/simulation/outcome'
import type { RunView } from '#core/simulation/run-view'
import type { Timeline } from '#core/simulation/timeline/timeline'
import { recentEvents } from '#drawing/recent-events'

const MOST_EVENTS_TOLD = 5

/** Null while the run goes on. */
export const describeEnd = ({ end, turn }: RunView): string | null =>
  end && `Ended on turn ${formatCount(turn)}: ${END_DESCRIPTIONS[end]}`

/** The turn shown and what happened in it, for a screen reader. */
export function describeTurn(timeline: Timeline): string {
  const events = recentEvents(timeline).slice(0, MOST_EVENTS_TOLD)
  const sentences = events.map((event) => describeEvent(event, timeline.heroes))
  return [`Turn ${timeline.turn}`, ...sentences, describeEnd(timeline.now)]
    .filter(Boolean)
    .join('. ')
}
