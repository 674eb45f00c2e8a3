import { isGround } from '#core/edit/ground'
import { CopyPlus, Crosshair, KeyRound, Shapes } from '@lucide/vue'
import { watch } from 'vue'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { onDocument } from '../../ui/commands/command'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { Feature } from '../../features'
import { KIND_ORDER } from '../kinds/kinds'
import { duplicate } from './actions'
import { aimTool } from './aim-portal'
import { drawRelations } from './draw-relations'
import { firstEnd } from './first-end'
import { goldTool } from './gold-tool'
import { drawFirstEnd, portalTool, stairsTool } from './link-tools'
import { usePalette } from '../palette/palette-store'
import { patrolTool, startPatrol } from './patrol-tool'
import { mayHaveKeys, selectedKeys, withKeys } from './same-key'
import { thingTool } from './thing-tool'

const isInStep = () => [aimTool, patrolTool].includes(useCanvas().tool)

function start(): void {
  const [canvas, documents] = [useCanvas(), useDocuments()]
  watch([() => canvas.tool, () => documents.active], () => (firstEnd.value = null), {
    flush: 'sync',
  })
  // These tools have no button on the rail, and the palette shows what they place.
  watch(
    () => canvas.toolId,
    () => canvas.tool.order >= 400 && (usePalette().visible ||= true),
  )
}

export default {
  start,
  tools: [
    goldTool,
    ...KIND_ORDER.filter((kind) => !isGround(kind)).map((kind) =>
      kind === 'portals' ? portalTool : thingTool(kind),
    ),
    stairsTool,
  ],
  layers: [
    { order: 50, draw: drawRelations },
    { order: 51, draw: drawFirstEnd },
  ],
  commands: () => [
    onDocument({
      id: 'view.palette',
      label: 'Palette of Things',
      icon: Shapes,
      keys: ['Q'],
      menu: ['View', 20],
      checked: () => usePalette().visible,
      run: () => (usePalette().visible = !usePalette().visible),
    }),
    onDocument({
      id: 'edit.duplicate',
      label: 'Duplicate',
      icon: CopyPlus,
      keys: ['Ctrl+D'],
      menu: ['Edit', 10],
      inContextMenu: true,
      enabled: (document) => document.hasSelectedThings,
      run: (document) => duplicate(document, document.selectedThings),
    }),
    onDocument({
      id: 'edit.selectSameKey',
      label: 'Select All of This Key',
      icon: KeyRound,
      menu: ['Edit', 20],
      isListed: ({ level }) => mayHaveKeys(level),
      enabled: (document) => selectedKeys(document).length > 0,
      run: (document) => document.select(withKeys(document.level, selectedKeys(document))),
    }),
    onDocument({
      id: 'edit.aimPortal',
      label: 'Aim Portal',
      icon: Crosshair,
      menu: ['Edit', 40],
      isListed: ({ level }) => level.portals.length > 0,
      enabled: (document) => document.onlySelected('portals') !== undefined,
      run: () => useCanvas().lendTo(aimTool),
    }),
    onDocument({
      id: 'edit.drawPatrol',
      label: 'Draw Patrol',
      icon: patrolTool.icon,
      menu: ['Edit', 40],
      isListed: ({ level }) => level.monsters.length > 0,
      inContextMenu: true,
      enabled: (document) => document.onlySelected('monsters') !== undefined,
      run: startPatrol,
    }),
    onDocument({
      id: 'edit.endPlacing',
      label: 'Stop Aiming or Drawing',
      keys: ['Escape'],
      enabled: () => firstEnd.value !== null || isInStep(),
      run() {
        firstEnd.value = null
        useCanvas().temporaryTool = null
      },
    }),
  ],
} satisfies Feature
