import { circuitsOf } from '#core/edit/circuits'
import { flipWires } from '#core/edit/wires'
import { canHear, sentBy, type Hearer } from '#core/level/wired'
import { watch } from 'vue'
import type { Feature } from '../../features'
import { onDocument } from '../../ui/commands/command'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { drawWires } from './draw-wires'
import { heldEnd, looseEnd } from './loose-end'
import { isWired, unwire, wireTool } from './wire-tool'

/** The selected hearers; or, if there are none, those of the selected senders. */
function hearersOf({ level, selectedThings }: LevelDocument): Hearer[] {
  const own = selectedThings.filter(canHear).filter(({ when }) => when)
  if (own.length > 0) return own
  const names = [...new Set(selectedThings.map(sentBy))]
  return names.flatMap((name) => circuitsOf(level).get(name)?.hearers ?? [])
}

const hasWires = (document: LevelDocument) => circuitsOf(document.level).size > 0

export default {
  start() {
    const [canvas, documents] = [useCanvas(), useDocuments()]
    const selectedIds = () => documents.active?.state.selectedIds
    watch([() => canvas.tool, selectedIds], () => (looseEnd.value = null), { flush: 'sync' })
  },
  tools: [wireTool],
  layers: [
    {
      order: 52,
      draw: (frame, document) => drawWires(frame, document, useCanvas().tool.id === wireTool.id),
    },
  ],
  commands: () => [
    onDocument({
      id: 'wire.flip',
      label: 'Flip Wires',
      enabled: (document) => hasWires(document) && hearersOf(document).length > 0,
      run: (document) =>
        document.edit('Flip wires', flipWires(document.level, hearersOf(document))),
    }),
    onDocument({
      id: 'wire.remove',
      label: 'Remove Wires',
      enabled: (document) => hasWires(document) && document.selectedThings.some(isWired),
      run: (document) => unwire(document, document.selectedThings),
    }),
    onDocument({
      id: 'wire.cancel',
      label: 'Stop Wiring',
      enabled: (document) => heldEnd(document) !== undefined,
      run: () => (looseEnd.value = null),
    }),
  ],
  help: [{ section: 'Canvas', label: 'The opposite sense', keys: 'Shift+drag a wire' }],
} satisfies Feature
