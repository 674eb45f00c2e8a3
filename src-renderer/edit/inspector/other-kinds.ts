import { THING_KINDS, type ThingKind } from '#core/mechanics/kinds'
import { computed, shallowRef } from 'vue'
import { perDocument } from '../../workspace/documents/per-document'

/** Heroes and monsters have a tab each. All the other kinds share that of the exits. */
export const SHARED_PANEL = 'exits'

export const panelOf = (kind: ThingKind): string =>
  kind === 'heroes' || kind === 'monsters' ? kind : SHARED_PANEL

/** The kinds that a level's shared tab offers, and the one that it shows. */
export const otherKindsOf = perDocument((document) => {
  const chosen = shallowRef<ThingKind>(SHARED_PANEL)
  const isOffered = (kind: ThingKind) =>
    kind === SHARED_PANEL || kind === chosen.value || document.level[kind].length > 0
  const offered = computed(() =>
    THING_KINDS.filter((kind) => panelOf(kind) === SHARED_PANEL && isOffered(kind)),
  )
  return { chosen, offered, hasSeveral: computed(() => offered.value.length > 1) }
})
