import { isGround } from '#core/edit/ground'
import { isPuzzle } from '#core/level/is-puzzle'
import { KINDS, type ThingKind } from '#core/mechanics/kinds'
import { computed } from 'vue'
import { useDocuments } from '../../workspace/documents/documents-store'
import { usePalette } from './palette-store'

/** The command that takes up what places this kind. */
export const commandToPlace = (kind: ThingKind): string =>
  isGround(kind) ? `paint.${kind}` : `tool.${KINDS[kind].one}`

/** Whether the menus list the tools for puzzles. Someone who draws a maze never meets them. */
export const offersPuzzles = computed(() => {
  const { active } = useDocuments()
  return active !== null && (usePalette().visible || isPuzzle(active.level))
})
