import { isGround } from '#core/edit/ground'
import { KINDS, THING_KINDS, type ThingKind } from '#core/mechanics/kinds'
import { computed } from 'vue'
import { useDocuments } from '../../workspace/documents/documents-store'
import { usePalette } from './palette-store'

export const isPuzzleKind = (kind: ThingKind): boolean => KINDS[kind].since >= 3

/** The command that takes up what places this kind. */
export const commandToPlace = (kind: ThingKind): string =>
  isGround(kind) ? `paint.${kind}` : `tool.${KINDS[kind].one}`

/** Whether the menus list the tools for puzzles. Someone who draws a maze never meets them. */
export const offersPuzzles = computed(() => {
  const { active } = useDocuments()
  const has = (kind: ThingKind) => isPuzzleKind(kind) && active!.level[kind].length > 0
  return active !== null && (usePalette().visible || THING_KINDS.some(has))
})
