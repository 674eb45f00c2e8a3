import { partnerOf } from '#core/level/portals'
import { keyStyle } from '#core/sprites/keys'
import { landingsOf } from '#core/edit/links'
import { cellsOfRoute } from '#core/edit/patrol'
import { floorIndexAt } from '#core/level/floors'
import type { Portal } from '#core/level/things'
import { isSameCell } from '#core/maze/cell'
import type { Frame } from '#drawing/frame'
import { forEachVisible } from '#drawing/things'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { drawLink, drawRoute } from '../../workspace/canvas/draw-arrow'
import { selectedKeys, withKeys } from './same-key'

/** More lines than this would hide the level, and slow the frame. */
const MOST_LINES = 200
const MOST_KEY_LINES = 12
const MOST_STEPS = 1000

function drawPortals(frame: Frame, selectedIds: ReadonlySet<number>): void {
  const { portals, floors } = frame.level
  const inSight = new Set<Portal>()
  forEachVisible(frame, portals, (portal) => inSight.add(portal))
  forEachVisible(frame, landingsOf(portals), ({ portal }) => inSight.add(portal))
  const showsAll = inSight.size <= MOST_LINES && frame.detail === 'sprites'
  const shown = [...inSight].filter(({ id }) => showsAll || selectedIds.has(id))
  for (const portal of shown.slice(0, MOST_LINES)) {
    const isStrong = selectedIds.has(portal.id)
    const partner = partnerOf(portals, portal)
    const leavesFloor = floorIndexAt(floors, portal) !== floorIndexAt(floors, portal.to)
    const isSecondEnd = partner && (partner.id < portal.id || selectedIds.has(partner.id))
    if (isSameCell(portal, portal.to) || (!isStrong && (leavesFloor || isSecondEnd))) continue
    drawLink(frame, portal, portal.to, {
      color: frame.palette.accent,
      isStrong,
      head: isStrong || !partner,
    })
  }
}

function drawPatrols(frame: Frame, selectedIds: ReadonlySet<number>): void {
  let count = 0
  forEachVisible(frame, frame.level.monsters, (monster) => {
    if (monster.movement !== 'patrol' || count++ >= MOST_LINES) return
    const cells = cellsOfRoute(frame.level, monster, monster.route.slice(0, MOST_STEPS))
    drawRoute(frame, cells, selectedIds.has(monster.id))
  })
}

/** Rings the other keys and doors, and points the way to them: they may be out of sight. */
function drawSameKeys(frame: Frame, document: LevelDocument): void {
  const { selectedIds } = document.state
  const chosen = selectedKeys(document)
  const others = withKeys(frame.level, chosen).filter(({ id }) => !selectedIds.has(id))
  const hasLines = chosen.length === 1 && others.length <= MOST_KEY_LINES
  const { x, y, width, height } = frame.visible
  const shown = others.filter(
    (at) => hasLines || (at.x >= x && at.y >= y && at.x < x + width && at.y < y + height),
  )
  for (const other of shown.slice(0, 10 * MOST_LINES)) {
    const look = { color: keyStyle(other.key).color, isStrong: true }
    drawLink(frame, hasLines ? chosen[0] : other, other, look)
  }
}

/** Where portals lead, where patrols go, and what shares the selected key. */
export function drawRelations(frame: Frame, document: LevelDocument): void {
  if (frame.scene) return
  const { region, selectedIds } = document.state
  drawPortals(frame, selectedIds)
  if (frame.detail !== 'dots') drawPatrols(frame, selectedIds)
  if (region.isEmpty) drawSameKeys(frame, document)
}
