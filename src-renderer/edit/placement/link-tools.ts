import { figureOf } from '#core/art/figure-of'
import { landingProblem } from '#core/edit/links'
import { placeProblem, roomProblem } from '#core/edit/place'
import type { AnyThing, Level } from '#core/level/level'
import { Portal } from '#core/level/things'
import { isSameCell, type Position } from '#core/maze/cell'
import { ArrowUpDown } from '@lucide/vue'
import { drawFigure } from '#drawing/sprites'
import { refused } from '../../ui/notices'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { Frame } from '#drawing/frame'
import type { Gesture, Tool, ToolInput } from '../../workspace/canvas/tool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { dragAim, drawAim, portalAimedAt } from './aim-portal'
import { firstEnd } from './first-end'
import { addNewThings, newThing } from './new-thing'
import { topOfKind } from '../../workspace/canvas/thing-at'
import { presetOptions, thingTool } from './thing-tool'

/** What is placed by giving two cells, with a drag or with two clicks. */
interface Link {
  readonly label: string
  endProblem(level: Level, to: Position): string | null
  make(document: LevelDocument, from: Position, to: Position): AnyThing[]
  drawEnd(frame: Frame, cell: Position, document: LevelDocument): void
}

const moveOrRemove = thingTool('portals')

function drawUnplacedAim(link: Link, frame: Frame, from: Position, to: Position): void {
  if (!isSameCell(from, to)) drawAim(frame, from, to, link.endProblem(frame.level, to))
}

function dragLink(link: Link, { document, cell: to }: ToolInput, from: Position): Gesture {
  const { level } = document
  return {
    move: (input) => (to = input.cell),
    draw(frame) {
      if (!firstEnd.value) link.drawEnd(frame, from, document)
      frame.context.globalAlpha = 1
      drawUnplacedAim(link, frame, from, to)
    },
    finish() {
      firstEnd.value = from
      if (isSameCell(from, to) || refused(link.endProblem(level, to))) return
      firstEnd.value = null
      const portals = link.make(document, from, to)
      // An undo between the two clicks may have changed the first cell.
      const problem = placeProblem(level, 'portals', from)
      if (refused(problem ?? roomProblem(level, 'portals', portals.length))) return
      document.edit(link.label, addNewThings(level, portals))
      document.select(portals.slice(-1))
    },
  }
}

const linkTool = (look: Partial<Tool>, link: Link): Tool => ({
  ...moveOrRemove,
  ...look,
  press(input) {
    const { document, cell, secondary } = input
    const { level } = document
    if (firstEnd.value)
      return secondary ? (firstEnd.value = null) : dragLink(link, input, firstEnd.value)
    if (secondary || topOfKind(level, 'portals', cell)) return moveOrRemove.press(input)
    const aimed = portalAimedAt(document, cell)
    if (aimed) return dragAim(input, aimed)
    if (!level.maze.contains(cell.x, cell.y)) return null
    return refused(placeProblem(level, 'portals', cell)) ? null : dragLink(link, input, cell)
  },
  preview(frame, cell, document) {
    if (firstEnd.value) drawUnplacedAim(link, frame, firstEnd.value, cell)
    else if (!placeProblem(frame.level, 'portals', cell)) link.drawEnd(frame, cell, document)
  },
})

export const portalTool = linkTool(
  { hint: 'Drag from the portal to where it leads, or click both. The right button removes.' },
  {
    label: 'Add portal',
    endProblem: landingProblem,
    make: (document, from, to) => [(newThing(document, 'portals', from) as Portal).with({ to })],
    drawEnd: moveOrRemove.preview!,
  },
)

const stairsEnd = ({ x, y }: Position, to: Position) => Portal.from({ x, y, name: 'Stairs', to })

function drawStairs(frame: Frame, { x, y }: Position): void {
  frame.context.globalAlpha = 0.55
  drawFigure(frame, figureOf('stairs-up'), x, y)
}

export const stairsTool = linkTool(
  {
    id: 'stairs',
    label: 'Stairs',
    icon: ArrowUpDown,
    keys: ['N'],
    order: 490,
    hint: 'Click both ends, or drag. Page Up and Page Down change the floor in between.',
    options: presetOptions(),
  },
  {
    label: 'Add stairs',
    endProblem: (level, to) => placeProblem(level, 'portals', to),
    make: (_, from, to) => [stairsEnd(from, to), stairsEnd(to, from)],
    drawEnd: drawStairs,
  },
)

/** It stays in sight while the pointer is away, as on the way to another floor's button. */
export function drawFirstEnd(frame: Frame, document: LevelDocument): void {
  if (!firstEnd.value) return
  const drawEnd = useCanvas().tool.id === stairsTool.id ? drawStairs : moveOrRemove.preview!
  drawEnd(frame, firstEnd.value, document)
}
