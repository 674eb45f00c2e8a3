import { PanelBottom, PanelRight } from '@lucide/vue'
import { nextTick } from 'vue'
import { onDocument, type Command } from '../commands/command'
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
    .map(({ area, panel }, index) =>
      onDocument({
        id: `view.panel.${panel.id}`,
        label: panel.title,
        keys: [`Ctrl+${index + 1}`],
        menu: ['View', 20, 'Show Panel'],
        worksInFields: true,
        async run() {
          useLayout().showPanel(area, panel.id)
          await nextTick()
          document.querySelector<HTMLElement>(`.panel-area.${area} .panel-content`)?.focus()
        },
      }),
    )

export default {
  commands: () => [
    toggle('side', { label: 'Side Panel', icon: PanelRight, keys: ['Ctrl+B'] }),
    toggle('dock', { label: 'Bottom Panel', icon: PanelBottom, keys: ['Ctrl+J'] }),
    ...panelCommands(),
  ],
} satisfies Feature
