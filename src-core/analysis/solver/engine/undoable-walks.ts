import { featuresUpTo, understands } from '../../../level/features'
import type { Level } from '../../../level/level'
import { awaitsSignal, heardIn, plainSignal } from '../../../level/signal'

const hasOnlyGates = understands(
  ...featuresUpTo(2, ['heroes', 'exits', 'monsters', 'items', 'traps']),
  ...`heroes.gold heroes.keys monsters.bounty monsters.sends items.sends exits.when gates gates.when
    signs signs.sends levers levers.sends plates plates.heavy plates.sends blocks pits pits.key`.split(
    /\s+/,
  ),
)

/**
 * Whether only a push can ever shut a way, so that there is no soft lock however many states there
 * are. It holds where each signal only opens ways, and either never goes off or follows heavy plates
 * alone. For a level whose monsters stand still.
 */
export function walksCanBeUndone(level: Level): boolean {
  if (!hasOnlyGates(level)) return false
  const { gates, exits, plates, levers, blocks, signals } = level
  const heard = [...gates, ...exits].filter(({ when }) => when !== '')
  if (heard.length * (plates.length + levers.length + signals.length) > 1e6) return false
  return heard.every(({ kind, when, x, y }) => {
    if ((kind === 'gates') === awaitsSignal(when)) return false
    const name = heardIn(when)
    const { needs, stays } = signals.find((signal) => signal.name === name) ?? plainSignal(name)
    const own = plates.filter(({ sends }) => sends === name)
    // To kill a monster that holds a plate down is for good.
    if (own.some(({ heavy, x, y }) => !heavy && level.terrain.monsterAt(x, y))) return false
    if (stays) return true
    if (
      needs === 'odd' ||
      levers.some(({ sends }) => sends === name) ||
      own.some(({ heavy }) => !heavy)
    )
      return false
    // A hero who pushes a block off a gate's cell could have it close behind.
    const isBeside = own.some((plate) => Math.abs(plate.x - x) + Math.abs(plate.y - y) === 1)
    return (
      own.length === 0 ||
      kind === 'exits' ||
      (needs === 'all' && blocks.length <= own.length && !isBeside)
    )
  })
}
