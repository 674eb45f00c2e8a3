import { Region } from '#core/maze/region'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { Frame } from '#drawing/frame'
import { onDocument } from '../../ui/commands/command'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { Feature } from '../../features'
import { host } from '../../workspace/host'
import { outlineRegion, tintRegion } from '../painting/draw-region'
import { pasteThroughBrowser } from './browser-paste'
import { editCommands } from './edit-commands'
import FloatingNote from './FloatingNote.vue'
import { openInNewTab } from './new-tab'
import { endPaste, pasted, isPasting } from './paste-tool'
import { announceSelection, hasSelection, selectRegion } from './select-region'
import { selectTools } from './select-tools'

function drawSelection(frame: Frame, { state: { region } }: LevelDocument): void {
  if (region.isEmpty) return
  tintRegion(frame, region, frame.palette.accent, 0.14)
  outlineRegion(frame, region, 2)
}

export default {
  start() {
    if (!host.desktop) pasteThroughBrowser()
  },
  tools: selectTools,
  canvasWidgets: [FloatingNote],
  layers: [{ order: 60, draw: drawSelection }],
  commands: () => [
    ...editCommands(),
    onDocument({
      id: 'edit.cancelPaste',
      label: 'Cancel Paste',
      keys: ['Escape'],
      enabled: isPasting,
      run: endPaste,
    }),
    onDocument({
      id: 'edit.pasteAsLevel',
      label: 'Open the Paste as a New Level',
      enabled: isPasting,
      run: () => openInNewTab(pasted.value!.level.clone()),
    }),
    onDocument({
      id: 'edit.selectNone',
      label: 'Select None',
      keys: ['Ctrl+Shift+A', 'Escape'],
      menu: ['Edit', 20],
      inContextMenu: true,
      enabled: (document) => hasSelection(document) && !useCanvas().temporaryTool,
      run(document) {
        selectRegion(document, Region.EMPTY)
        announceSelection(document)
      },
    }),
  ],
  help: [
    { section: 'Canvas', label: 'Add to the selection', keys: 'Shift+drag, Shift+Enter' },
    { section: 'Canvas', label: 'Take from the selection', keys: 'Ctrl+drag, Alt+Enter' },
  ],
} satisfies Feature
