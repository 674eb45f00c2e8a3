import types from '../../../resources/strategies/strategy.d.ts?raw'
import breadcrumbs from '../../../resources/strategies/breadcrumbs.js?raw'
import shortestWay from '../../../resources/strategies/shortest-way.js?raw'
import wanderer from '../../../resources/strategies/wanderer.js?raw'

export const TYPE_DEFINITIONS = types

const BLANK = `// Return 'w' (up), 'a' (left), 's' (down),
// 'd' (right) or '.' (wait).
// Type "view." to see what the hero knows.
export default function (view, memory, random) {
  console.log('I can go', view.moves)
  return view.moves[0] ?? '.'
}
`

const example = (id: string, label: string, hint: string, code: string) => ({
  id,
  label,
  hint,
  name: `${id}.js`,
  // The line that names the types is for other editors.
  code: code.replace(/^\/\*\* @type.*\r?\n/m, ''),
})

export const STARTERS = [
  example('my-strategy', 'Blank', 'Takes the first open step', BLANK),
  example('wanderer', 'Wanderer', 'Steps at random, but not back', wanderer),
  example('breadcrumbs', 'Breadcrumbs', 'Goes where it has been least', breadcrumbs),
  example('shortest-way', 'Shortest Way', 'Searches the map breadth-first', shortestWay),
]
