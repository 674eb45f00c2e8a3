import FlatQueue from 'flatqueue'
import type { Place } from '../../../map/place'
import type { Puzzle } from '../puzzle'

/** The first obstacle on the way to a goal that has the fewest of them. */
export function firstObstacle(
  { rooms, start, budget }: Puzzle,
  isGoal: (place: Place) => boolean,
  isObstacle: (place: Place) => boolean,
): { goal: Place; obstacle: Place | null } | null {
  const waiting = new FlatQueue<{ goal: Place; obstacle: Place | null }>()
  const seen = new Set<Place>()
  const arrive = (goal: Place, obstacle: Place | null, count: number): void => {
    if (seen.has(goal)) return
    seen.add(goal)
    const bars = isObstacle(goal)
    waiting.push({ goal, obstacle: obstacle ?? (bars ? goal : null) }, count + Number(bars))
  }
  arrive(rooms.placeAt(start)!, null, 0)
  while (waiting.length > 0) {
    const count = waiting.peekValue()!
    const way = waiting.pop()!
    if (isGoal(way.goal)) return way
    budget.spend(10)
    for (const place of way.goal.next) arrive(place, way.obstacle, count)
  }
  return null
}
