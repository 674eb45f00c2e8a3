import type { Level } from '../../../level/level'
import { variantOf } from '../../../simulation/variant'

/** Of a level that the search over places understands: no monsters or traps, and of the items only the keys. */
export const locksOnly = (level: Level): Level =>
  variantOf(level, {
    monsters: [],
    traps: [],
    items: level.items
      .filter(({ key }) => key !== '')
      .map((item) =>
        item.health + item.attack + item.defense > 0
          ? item.with({ health: 0, attack: 0, defense: 0 })
          : item,
      ),
  })
