import type { ThingKind } from '#core/level/level'
import { DIRECTIONS } from '#core/maze/directions'
import {
  ArrowBigRight,
  Box,
  CircleDot,
  CircleOff,
  Fence,
  Signpost,
  Snowflake,
  Store,
  ToggleLeft,
} from '@lucide/vue'
import type { KindView } from './kind-view'

export const PUZZLES = 'Puzzles'
const GROUND = 'Ground'
const PEOPLE = 'Signs and shops'

export const PUZZLE_VIEWS: Partial<Record<ThingKind, KindView>> = {
  gates: { icon: Fence, group: PUZZLES, presets: [['Gate', '']] },
  levers: { icon: ToggleLeft, group: PUZZLES, presets: [['Lever', '']] },
  blocks: { icon: Box, group: PUZZLES, presets: [['Block', '']] },
  plates: {
    icon: CircleDot,
    group: PUZZLES,
    presets: [
      ['Plate', ''],
      ['Heavy plate', '', { heavy: true }],
      ['Hidden plate', '', { hidden: true }],
    ],
  },
  arrows: {
    icon: ArrowBigRight,
    group: GROUND,
    presets: DIRECTIONS.map(({ name, letter }) => [`Arrow ${name}`, '', { direction: letter }]),
  },
  ice: { icon: Snowflake, group: GROUND, presets: [['Ice', '']] },
  pits: {
    icon: CircleOff,
    group: GROUND,
    presets: [
      ['Chasm', ''],
      ['Pond', 'water'],
      ['Lava', 'lava-pit'],
      ['Water', 'water', { key: 'boat' }],
    ],
  },
  signs: {
    icon: Signpost,
    group: PEOPLE,
    presets: [
      ['Sign', ''],
      ['Elder', 'elder'],
      ['Villager', 'villager'],
      ['Princess', 'princess'],
      ['Cat', 'cat'],
      ['Book', 'book'],
    ],
  },
  shops: {
    icon: Store,
    group: PEOPLE,
    presets: [
      ['Potion shop', '', { prices: [10, 20, 40], health: 20 }],
      ['Weapon shop', '', { prices: [20, 40], attack: 1 }],
      ['Armor shop', '', { prices: [20, 40], defense: 1 }],
      ['Key shop', '', { prices: [10], key: 'yellow' }],
    ],
  },
}
