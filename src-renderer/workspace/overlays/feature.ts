import { X } from '@lucide/vue'
import { onDocument, type Command } from '../../ui/commands/command'
import type { LevelDocument } from '../documents/level-document'
import type { Feature } from '../../features'
import { drawOverlay } from './draw-overlay'
import type { OverlayKind } from './overlay'
import OverlayLegend from './OverlayLegend.vue'
import { isPicking, stopPicking } from './picker'
import { chooseOverlay, overlayKindOf, overlayKinds, shownOverlay } from './shown-overlay'

const MENU: Command['menu'] = ['View', 15, 'Overlay']

function switchTo(document: LevelDocument, kind: OverlayKind | null): void {
  stopPicking()
  chooseOverlay(document, kind)
}

const toggle = (kind: OverlayKind) =>
  onDocument({
    id: `overlay.${kind.id}`,
    label: kind.label,
    icon: kind.icon,
    keys: kind.order <= 9 ? [`Alt+${kind.order}`] : [],
    menu: MENU,
    checked: (document) => overlayKindOf(document) === kind,
    run: (document) => switchTo(document, overlayKindOf(document) === kind ? null : kind),
  })

export default {
  layers: [
    { order: 10, draw: drawOverlay },
    { order: 55, draw: (frame, document) => shownOverlay(document)?.annotate?.(frame) },
  ],
  canvasWidgets: [OverlayLegend],
  commands: () => [
    ...overlayKinds.value.map(toggle),
    onDocument({
      id: 'overlay.none',
      label: 'Hide Overlay',
      icon: X,
      keys: ['Alt+0'],
      menu: MENU,
      enabled: (document) => overlayKindOf(document) !== null,
      run: (document) => switchTo(document, null),
    }),
    {
      id: 'overlay.stopPicking',
      label: 'Stop Picking Cells',
      keys: ['Escape'],
      enabled: isPicking,
      run: stopPicking,
    },
  ],
} satisfies Feature
