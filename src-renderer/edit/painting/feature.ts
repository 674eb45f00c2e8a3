import type { Change } from '#core/edit/change'
import { isGround } from '#core/edit/ground'
import { addBorder, invertCells } from '#core/edit/paint'
import type { Level } from '#core/level/level'
import { Region } from '#core/maze/region'
import { SquareSplitHorizontal, SquareSplitVertical } from '@lucide/vue'
import { clamp } from '@vueuse/core'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { pixelsOf, type Frame } from '#drawing/frame'
import { onDocument, type Command } from '../../ui/commands/command'
import { FOLDS } from '../../ui/commands/folds'
import type { Feature } from '../../features'
import { announce, notify } from '../../ui/notices'
import { offersPuzzles } from '../palette/puzzle-tools'
import { BRUSH_SIZES, PAINTS, usePaintOptions } from './paint-options'
import { isPaintingWith, paintTools as tools } from './paint-tools'
import { brush } from './stroke-tools'

const paintCommands = () =>
  PAINTS.map(({ value, label }, index) =>
    onDocument({
      id: `paint.${value}`,
      label,
      keys: [String(index + 1)],
      menu: ['Tools', 10, 'Paint With'],
      isListed: () => !isGround(value) || offersPuzzles.value,
      checked: () => usePaintOptions().paint === value,
      run() {
        usePaintOptions().paint = value
        const keepsRoom = useCanvas().tool.id === 'room' && !isGround(value)
        if (!isPaintingWith(value) && !keepsRoom) useCanvas().chooseTool(brush.id)
        announce(`Paint with ${label}`)
      },
    }),
  )

const sizeCommand = (id: string, label: string, key: string, step: number) =>
  onDocument({
    id,
    label,
    keys: [key],
    menu: FOLDS.brush,
    repeats: true,
    keepsGesture: true,
    run() {
      const options = usePaintOptions()
      options.size = clamp(options.size + step, BRUSH_SIZES.min, BRUSH_SIZES.max)
      announce(`Size ${options.size}`)
    },
  })

const mirrorCommand = (axis: 'x' | 'y', label: string, icon: Command['icon']) =>
  onDocument({
    id: `paint.mirror${axis.toUpperCase()}`,
    label,
    icon,
    keys: [`Shift+${axis.toUpperCase()}`],
    menu: FOLDS.brush,
    checked: () => usePaintOptions().mirror[axis],
    run() {
      const { mirror } = usePaintOptions()
      mirror[axis] = !mirror[axis]
      announce(`${label} ${mirror[axis] ? 'on' : 'off'}`)
    },
  })

/** Works on the selection, or on the whole level if there is none. */
const areaCommand = (
  look: Pick<Command, 'id' | 'label' | 'keys'>,
  describe: (level: Level, region: Region) => Change[],
) =>
  onDocument({
    ...look,
    menu: ['Level', 20],
    run(document) {
      const { level, state } = document
      const region = state.region.isEmpty ? Region.whole(level) : state.region
      const changes = describe(level, region)
      if (changes.length === 0) notify(`${look.label} found no cell to change.`)
      document.edit(look.label, changes)
    },
  })

function drawMirrorAxes(frame: Frame): void {
  const { context, level, palette, ratio } = frame
  const { mirror } = usePaintOptions()
  if (!(mirror.x || mirror.y) || !tools.includes(useCanvas().tool)) return
  const [left, top, width, height] = pixelsOf(frame, 0, 0, level.width, level.height)
  const line = Math.round(ratio)
  context.fillStyle = palette.accent
  if (mirror.x) context.fillRect(left + ((width - line) >> 1), top, line, height)
  if (mirror.y) context.fillRect(left, top + ((height - line) >> 1), width, line)
}

export default {
  tools,
  layers: [{ order: 80, draw: drawMirrorAxes }],
  commands: () => [
    ...paintCommands(),
    sizeCommand('paint.smaller', 'Smaller Brush', '[', -1),
    sizeCommand('paint.larger', 'Larger Brush', ']', 1),
    mirrorCommand('x', 'Mirror Left and Right', SquareSplitHorizontal),
    mirrorCommand('y', 'Mirror Top and Bottom', SquareSplitVertical),
    areaCommand(
      { id: 'level.invert', label: 'Invert Walls and Floor', keys: ['Ctrl+I'] },
      invertCells,
    ),
    areaCommand({ id: 'level.addBorder', label: 'Add Border' }, addBorder),
  ],
  help: [{ section: 'Canvas', label: 'Square, circle or straight line', keys: 'Shift+drag' }],
} satisfies Feature
