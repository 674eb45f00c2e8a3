import type { Change } from '#core/edit/change'
import { KINDS, THING_KINDS } from '#core/mechanics/kinds'
import type { Level, ThingKind } from '#core/level/level'
import { findType, type ThingType } from '#core/level/thing-type'
import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { betweenDrags, hiddenWhile } from '../../workspace/canvas/make-room'
import { useDocuments } from '../../workspace/documents/documents-store'
import { useLayout } from '../../shell/layout-store'
import { KIND_VIEWS } from '../kinds/kinds'
import { usePreference } from '../../ui/settings/settings-store'

type Types = readonly ThingType[]

const MOST_OWN_TYPES = 200

/** The kinds whose tools are always on the rail, and place plain things until a preset is picked. */
export const isBasic = (kind: ThingKind): boolean => KINDS[kind].since === 1

/** As the level has them, if it does. */
const presetsOf = (types: Types, kind: ThingKind): ThingType[] =>
  KIND_VIEWS[kind].presets.map(
    ([name, picture, values = {}]) =>
      findType(types, kind, name) ?? { name, list: kind, picture, values },
  )

/** The presets, and then the level's other types. */
export function choicesOf(types: Types, kind: ThingKind): ThingType[] {
  const presets = presetsOf(types, kind)
  const own = types.filter((type) => type.list === kind && !presets.includes(type))
  return [...presets, ...own.slice(0, MOST_OWN_TYPES)]
}

const richLevels = new WeakSet<Level>()

/** Whether it has ever had types or further kinds: deleting the last door must not close the palette. */
function isRich(level: Level): boolean {
  const hasMore = THING_KINDS.some((kind) => !isBasic(kind) && level[kind].length > 0)
  if (hasMore || level.types.length > 0) richLevels.add(level)
  return richLevels.has(level)
}

export const usePalette = defineStore('palette', () => {
  const documents = useDocuments()
  const layout = useLayout()
  /** By name, so that a pick follows the edits of its type. */
  const names = reactive<Partial<Record<ThingKind, string>>>({})

  /** A renamed type keeps its place in the list, through undo and redo too. */
  function followRename(change: Change): void {
    if (change.type !== 'settings') return
    const [before = [], after = []] = [change.before.types, change.after.types]
    if (before.length !== after.length) return
    before.forEach(({ list, name }, index) => {
      const isRenamed = after[index].list === list && !findType(after, list, name)
      if (isRenamed && names[list] === name) names[list] = after[index].name
    })
  }
  watch(
    () => documents.active,
    (document, _, onCleanup) => {
      if (document) onCleanup(document.onChanges((changes) => changes.forEach(followRename)))
    },
    { immediate: true },
  )

  const isCrowded = () => layout.showsAnalysis && !layout.hasRoomForPalette
  /** Once asked for beside Balance or the Solver, it stays there until the window closes. */
  const isRecalled = ref(false)

  // Until the user opens or closes it, it shows for the levels that use what it offers.
  const wish = usePreference<string>('palette', 'auto')
  const wanted = computed({
    get() {
      if (isCrowded() && !isRecalled.value) return false
      if (wish.value !== 'auto') return wish.value === 'shown'
      const { active } = documents
      // In a game it would come and go from level to level.
      return layout.hasRoomForPalette && !!active && (!!active.game || isRich(active.level))
    },
    set(shown) {
      wish.value = shown ? 'shown' : 'hidden'
      isRecalled.value ||= isCrowded()
    },
  })

  /** Undefined for a plain hero, monster or exit. */
  function picked(types: Types, kind: ThingKind): ThingType | undefined {
    const [name = '', presets] = [names[kind], presetsOf(types, kind)]
    const named = findType(types, kind, name) ?? presets.find((preset) => preset.name === name)
    return named ?? (isBasic(kind) ? undefined : presets[0])
  }

  const isRunning = betweenDrags(({ state }) => state.scene)
  return { names, visible: hiddenWhile(isRunning, wanted), picked }
})
