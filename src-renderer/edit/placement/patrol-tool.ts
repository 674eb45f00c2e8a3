import { cellsOfRoute, routeThrough, wayBetween } from '#core/edit/patrol'
import { updateThings } from '#core/edit/place'
import type { Level } from '#core/level/level'
import type { Monster } from '#core/level/monster'
import { isSameCell, type Position } from '#core/maze/cell'
import { atOnce } from '#core/work'
import { Route } from '@lucide/vue'
import { refused } from '../../ui/notices'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { Tool } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { drawRoute } from '../../workspace/canvas/draw-arrow'
import { stepOptions } from '../../workspace/canvas/step-options'

type Way = readonly Position[]

/** The way out that each drawn state of a monster has, so that undo takes back one stretch. */
let ways = new WeakMap<Monster, Way>()

const wayOf = (monster: Monster): Way => ways.get(monster) ?? [monster]

/** Going back a cell takes back that step. */
function extended(level: Level, way: Way, to: Position): Way {
  if (way.length > 1 && isSameCell(way.at(-2)!, to)) return way.slice(0, -1)
  return [...way, ...(wayBetween(level, way.at(-1)!, to) ?? [])]
}

function keep(document: LevelDocument, monster: Monster, way: Way): void {
  const drawn = monster.with({ movement: 'patrol', route: routeThrough(way) })
  ways.set(drawn, way)
  const changes = atOnce(
    updateThings(document.level, 'monsters', new Set([monster.id]), () => drawn),
  )
  document.edit('Draw patrol', changes)
  if (cellsOfRoute(document.level, drawn, drawn.route).length <= drawn.route.length)
    refused(`${monster.name} cannot walk back this way. Go on, and end on it for a round`)
  if (way.length > 1 && isSameCell(way[0], way.at(-1)!)) useCanvas().temporaryTool = null
}

export function startPatrol(): void {
  ways = new WeakMap()
  useCanvas().lendTo(patrolTool)
}

export const patrolTool: Tool = {
  id: 'patrol',
  label: 'Draw Patrol',
  icon: Route,
  order: 0,
  hint: 'End on the monster for a round. Otherwise it walks there and back.',
  options: stepOptions('Drag along its way, or click the corners.', 'edit.endPlacing', 'Done'),
  press({ document, cell, secondary }) {
    const { level } = document
    const monster = document.onlySelected('monsters')
    if (!monster || secondary) return (useCanvas().temporaryTool = null)
    const before = wayOf(monster)
    let way = extended(level, before, cell)
    return {
      move(input) {
        cell = input.cell
        way = extended(level, way, cell)
      },
      draw: (frame) => drawRoute(frame, way, true),
      finish() {
        if (routeThrough(way) !== routeThrough(before)) keep(document, monster, way)
        if (!isSameCell(way.at(-1)!, cell))
          refused(`${monster.name} cannot walk to (${cell.x}, ${cell.y})`)
      },
    }
  },
  preview(frame, cell, document) {
    const monster = document.onlySelected('monsters')
    if (monster) drawRoute(frame, extended(frame.level, wayOf(monster), cell), false)
  },
}
