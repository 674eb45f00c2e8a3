import { formatCount } from '#core/limits'
import { describeEvent } from '#core/simulation/events'
import { END_DESCRIPTIONS } from '#core/simulation/outcome'
import type { RunView } from '#core/simulation/run-view'
import type { Timeline } from '#core/simulation/timeline/timeline'
import { recentEvents } from '#drawing/recent-events'

const MOST_EVENTS_TOLD = 5

/** Null while the run goes on. */
export function describeEnd(run: RunView): string | null {
  if (!run.end) return null
  const [first, second] = run.end === 'no-heroes' ? run.heroes : []
  const isAlone = first && !second
  const fate = first?.fate === 'escaped' ? 'the hero escaped' : 'the hero died'
  return `Ended on turn ${formatCount(run.turn)}: ${isAlone ? fate : END_DESCRIPTIONS[run.end]}`
}

/** The turn shown and what happened in it, for a screen reader. */
export function describeTurn(timeline: Timeline): string {
  const events = recentEvents(timeline).slice(0, MOST_EVENTS_TOLD)
  const sentences = events.map((event) => describeEvent(event, timeline.heroes))
  return [`Turn ${timeline.turn}`, ...sentences, describeEnd(timeline.now)]
    .filter(Boolean)
    .join('. ')
}
