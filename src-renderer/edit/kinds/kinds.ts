import { byKind, KINDS, THING_KINDS, type ThingKind } from '#core/mechanics/kinds'
import { capitalize } from '#core/wording'
import { Box } from '@lucide/vue'
import { DUNGEON_VIEWS } from './dungeon'
import type { KindView } from './kind-view'
import { PUZZLE_VIEWS } from './puzzles'

const OWN_VIEWS: Partial<Record<ThingKind, KindView>> = { ...DUNGEON_VIEWS, ...PUZZLE_VIEWS }

/** A kind needs no view of its own. */
export const KIND_VIEWS = byKind<KindView>(
  (kind) => OWN_VIEWS[kind] ?? { icon: Box, presets: [[capitalize(KINDS[kind].one), '']] },
)

/** The order of tools, lists and the palette. */
export const KIND_ORDER = [...new Set([...(Object.keys(OWN_VIEWS) as ThingKind[]), ...THING_KINDS])]
