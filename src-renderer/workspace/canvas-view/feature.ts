import { Grid3x3, Maximize, Move, ZoomIn, ZoomOut } from '@lucide/vue'
import { onDocument, type Command } from '../../ui/commands/command'
import { FOLDS } from '../../ui/commands/folds'
import { beforeCommand } from '../../ui/commands/registry'
import type { LevelDocument } from '../documents/level-document'
import { contributions, type Feature } from '../../features'
import { useSettings } from '../../ui/settings/settings-store'
import { announce } from '../../ui/notices'
import { useCanvas } from '../canvas/canvas-store'
import { drawPointer, drawSelectedThings } from './draw-pointer'
import { drawTerrain } from '#drawing/terrain'
import { AREAS, OVER_AREAS } from '#core/art/thing-figure'
import { drawThings } from '#drawing/things'
import { tilesOf } from '../canvas/document-tiles'
import { FULL_ZOOM } from '#drawing/view'

type Look = Pick<Command, 'id' | 'label' | 'icon' | 'keys'>

/** By the hundreds of a tool's order. */
const TOOL_MENUS: Record<number, Command['menu']> = { 1: FOLDS.drawing, 2: ['Tools', 2] }

const toolCommands = () =>
  contributions('tools').map(({ id, label, icon, keys, order, isListed }) =>
    onDocument({
      id: `tool.${id}`,
      label,
      icon,
      keys,
      menu: TOOL_MENUS[Math.floor(order / 100)] ?? FOLDS.placing,
      isListed,
      checked: () => useCanvas().tool.id === id,
      run() {
        useCanvas().chooseTool(id)
        announce(label)
      },
    }),
  )

const viewCommand = (look: Look, run: (document: LevelDocument) => void) =>
  onDocument({ ...look, menu: FOLDS.zoom, keepsGesture: true, repeats: true, run })

const zoomTo = (zoomFrom: (zoom: number) => number) => (document: LevelDocument) => {
  const view = useCanvas().viewOf(document)
  useCanvas().setView(document, { ...view, zoom: zoomFrom(view.zoom) })
}

const toggle = (
  setting: 'showGrid' | 'showMoves' | 'showMinimap' | 'wheelZooms',
  look: Look,
): Command => ({
  ...look,
  menu: setting === 'wheelZooms' ? FOLDS.zoom : FOLDS.guides,
  keepsGesture: true,
  checked: () => useSettings()[setting],
  run: () => (useSettings()[setting] = !useSettings()[setting]),
})

export default {
  layers: [
    {
      order: 0,
      draw: (frame, document) =>
        drawTerrain(frame, tilesOf(document), { grid: useSettings().showGrid }),
    },
    { order: 8, draw: (frame) => drawThings(frame, AREAS) },
    { order: 30, draw: (frame) => drawThings(frame, OVER_AREAS) },
    { order: 70, draw: drawSelectedThings },
    { order: 90, draw: drawPointer },
  ],
  commands: () => [
    ...toolCommands(),
    viewCommand(
      { id: 'view.zoomIn', label: 'Zoom In', icon: ZoomIn, keys: ['Ctrl+=', 'Ctrl++'] },
      zoomTo((zoom) => zoom * Math.SQRT2),
    ),
    viewCommand(
      { id: 'view.zoomOut', label: 'Zoom Out', icon: ZoomOut, keys: ['Ctrl+-'] },
      zoomTo((zoom) => zoom / Math.SQRT2),
    ),
    viewCommand(
      { id: 'view.actualSize', label: 'Zoom to 100%', keys: ['Ctrl+0'] },
      zoomTo(() => FULL_ZOOM),
    ),
    viewCommand(
      { id: 'view.fit', label: 'Fit to Window', icon: Maximize, keys: ['Ctrl+/'] },
      (document) => (document.state.view = null),
    ),
    toggle('showGrid', { id: 'view.grid', label: 'Grid', icon: Grid3x3, keys: ['Ctrl+G'] }),
    toggle('showMoves', { id: 'view.moves', label: 'Mark Moves', icon: Move, keys: ['V'] }),
    toggle('showMinimap', { id: 'view.minimap', label: 'Minimap' }),
    toggle('wheelZooms', { id: 'view.wheelZooms', label: 'Wheel Zooms' }),
    onDocument({
      id: 'view.focusCanvas',
      label: 'Focus the Level',
      keys: ['F4'],
      menu: FOLDS.going,
      run: () => useCanvas().focus(),
    }),
  ],
  start() {
    beforeCommand.on((command) => {
      const canvas = useCanvas()
      if (!command.keepsGesture) canvas.finishGesture()
      // It may change what a press would do, as a larger brush does.
      canvas.showsPreview = true
    })
  },
  help: [
    { section: 'View', label: 'Leave a field for the level', keys: 'Escape' },
    { section: 'Canvas', label: 'Pan', keys: 'Wheel, Space+drag' },
    { section: 'Canvas', label: 'Zoom at the pointer', keys: 'Ctrl+wheel' },
    { section: 'Canvas', label: 'Erase', keys: 'Right button, Alt+Enter' },
    { section: 'Canvas', label: 'Move the cursor', keys: 'Arrows' },
    { section: 'Canvas', label: 'Move it ten cells', keys: 'Ctrl+arrows' },
    { section: 'Canvas', label: 'Click at the cursor', keys: 'Enter' },
    { section: 'Canvas', label: 'Drag from the cursor', keys: 'Shift+arrows' },
    { section: 'Canvas', label: 'Cancel a drag', keys: 'Escape' },
  ],
} satisfies Feature
