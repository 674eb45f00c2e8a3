import { PanelBottom, PanelRight } from '@lucide/vue'
import { nextTick, watch } from 'vue'
import { useCanvas } from '../workspace/canvas/canvas-store'
import { onDocument, type Command } from '../ui/commands/command'
import { useDocuments } from '../workspace/documents/documents-store'
import { contributions, type Feature } from '../features'
import { useLayout, type Area } from './layout-store'

const toggle = (area: Area, look: Pick<Command, 'label' | 'icon' | 'keys'>) =>
  onDocument({
    ...look,
    id: `view.${area}`,
    menu: ['View', 20],
    checked: () => useLayout()[area].visible,
    run: () => (useLayout()[area].visible = !useLayout()[area].visible),
  })

const panelCommands = () =>
  (['side', 'dock'] as const)
    .flatMap((area) => contributions(`${area}Panels`).map((panel) => ({ area, panel })))
    .filter(({ panel }) => !panel.isTucked && !panel.isOffered)
    .map(({ area, panel }, index) =>
      onDocument({
        id: `view.panel.${panel.id}`,
        label: panel.title,
        keys: index < 9 ? [`Ctrl+${index + 1}`] : [],
        menu: ['View', 20, 'Show Panel'],
        worksInFields: true,
        async run() {
          useLayout().showPanel(area, panel.id)
          await nextTick()
          document.querySelector<HTMLElement>(`.panel-area.${area} .panel-content`)?.focus()
        },
      }),
    )

/** A level that has just been made or opened takes the keys. */
function focusNewTabs(): void {
  const documents = useDocuments()
  watch(
    () => documents.all.length,
    async (count, before) => {
      // A dialog that closes gives the focus back to its button first.
      await nextTick()
      if (count > before) useCanvas().focus()
    },
    { flush: 'post' },
  )
}

export default {
  start: focusNewTabs,
  commands: () => [
    toggle('side', { label: 'Side Panel', icon: PanelRight, keys: ['Ctrl+B'] }),
    toggle('dock', { label: 'Bottom Panel', icon: PanelBottom, keys: ['Ctrl+J'] }),
    ...panelCommands(),
  ],
} satisfies Feature
