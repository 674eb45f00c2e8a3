import '@fontsource-variable/inter/wght.css'
import './ui/styles/theme.css'
import './ui/styles/base.css'
import './ui/styles/controls.css'
import './ui/styles/popups.css'
import './ui/styles/tables.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { installFeatures, type Feature } from './features'
import AppShell from './AppShell.vue'

const features = import.meta.glob<Feature>('./**/feature.ts', { eager: true, import: 'default' })
const folderOf = (path: string) => path.split('/').at(-2)!
// By a feature's own name, so that menus keep their order whichever area holds it.
const paths = Object.keys(features).sort((a, b) => (folderOf(a) < folderOf(b) ? -1 : 1))

const app = createApp(AppShell).use(createPinia())
installFeatures(
  paths.map((path) => features[path]),
  app,
)
app.mount('#app')
