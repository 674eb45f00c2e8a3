import { watchEffect } from 'vue'
import { capitalize } from '#core/wording'
import type { Command } from '../commands/command'
import { host } from '../../workspace/host'
import type { Feature } from '../../features'
import { INTERFACE_ZOOMS, THEMES, useSettings } from '../settings/settings-store'

function commands(): Command[] {
  const settings = useSettings()
  const themes = THEMES.map((theme): Command => ({
    id: `view.theme.${theme}`,
    label: capitalize(theme),
    menu: ['View', 30, 'Theme'],
    checked: () => settings.theme === theme,
    run: () => (settings.theme = theme),
  }))
  const sizes = INTERFACE_ZOOMS.map((zoom): Command => ({
    id: `view.interfaceZoom.${zoom}`,
    label: `${Math.round(zoom * 100)}%`,
    menu: ['View', 30, 'Interface Size'],
    checked: () => settings.interfaceZoom === zoom,
    run: () => (settings.interfaceZoom = zoom),
  }))
  // A browser has a zoom of its own.
  return host.desktop ? [...themes, ...sizes] : themes
}

export default {
  commands,
  start() {
    const settings = useSettings()
    watchEffect(() => (document.documentElement.dataset.theme = settings.isDark ? 'dark' : 'light'))
  },
} satisfies Feature
