import { groundAt } from '#core/edit/ground'
import { isLanding } from '#core/edit/links'
import type { Material } from '#core/edit/paint'
import { newPlaceProblem } from '#core/edit/make-way'
import { roomProblem } from '#core/edit/place'
import { KINDS, oneOfKind } from '#core/mechanics/kinds'
import { THING_KINDS, type Level } from '#core/level/level'
import { firstAt } from '#core/level/thing-index'
import { formatCount } from '#core/limits'
import type { Position } from '#core/maze/cell'

/** Why painting a cell changed nothing. Null beside the level, where a click only takes the focus. */
export function whyUnpainted(level: Level, { x, y }: Position, material: Material): string | null {
  if (!level.maze.contains(x, y)) return null
  const cell = `(${x}, ${y})`
  const kind = THING_KINDS.find((each) => firstAt(level.things(each), x, y))
  const thing = kind && `the ${KINDS[kind].one} on ${cell}`
  switch (material.type) {
    case 'wall':
      if (!thing && isLanding(level, { x, y })) return `a portal leads to ${cell}, so it stays open`
      return thing
        ? `walls flow around ${thing}. Move or delete it first`
        : `${cell} is a wall already`
    case 'floor':
      return `${cell} is floor already`
    case 'erase':
      return thing
        ? `erasing takes only walls and gold. To remove ${thing}, select it and press Delete`
        : `${cell} has no wall or gold to erase`
    case 'ground': {
      const { list } = material.preset
      if (groundAt(level, { x, y })?.kind === list) return `${cell} has ${oneOfKind(list)} already`
      // A stroke of any length is refused whole if it would lay too much.
      return newPlaceProblem(level, list, { x, y }) ?? roomProblem(level, list, Infinity)
    }
    case 'gold':
      if (!level.maze.isOpen(x, y)) return `${cell} is a wall, and gold lies on floor`
      return material.amount > 0
        ? `${cell} has ${formatCount(material.amount)} gold already`
        : `${cell} has no gold to remove`
  }
}
