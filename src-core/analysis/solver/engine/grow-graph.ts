import type { StateGraph } from '../../../simulation/search/state-graph'
import type { Work } from '../../../work'
import type { MemoryShare } from './memory'

const FIRST_SIZE = 1000

/** Explores until the graph has doubled, is whole, or can get no further. */
export function* growGraph(
  graph: StateGraph,
  memory: MemoryShare,
): Work<'grown' | 'whole' | 'stuck'> {
  for (const size = Math.max(FIRST_SIZE, 2 * graph.size); graph.size < size; yield) {
    if (graph.explore(16)) return graph.moves.hasSkipped ? 'stuck' : 'whole'
    if (memory.isSpent(graph)) return 'stuck'
  }
  return 'grown'
}
