import { shallowRef, type App, type Component } from 'vue'
import { canvasParts, type Layer } from './workspace/canvas/parts'
import type { Tool } from './workspace/canvas/tool'
import type { LevelDocument } from './workspace/documents/level-document'
import type { Command } from './ui/commands/command'
import { commandSource } from './ui/commands/registry'

/** A tab of the side panel or the dock. Its components get the active `document` as a prop. */
export interface Panel {
  id: string
  title: string
  order: number
  component: Component
  /** Shown beside the tabs while the panel is open. */
  toolbar?: Component
  /** It has a tab only while it is open, and its feature gives the command that opens it. */
  isTucked?: boolean
  /** It is about a whole tab, and only some have it. Its feature gives the command that opens it. */
  isOffered?(document: LevelDocument): boolean
  badge?(): string | number | undefined
}

/** A row of the shortcut sheet for a key or gesture that is no command. */
export interface HelpRow {
  section: string
  label: string
  keys: string
}

/** What a folder adds to the window: the default export of its `feature.ts`. */
export interface Feature {
  /** Called again when reactive state that it reads changes, so the list may vary. */
  commands?(): Command[]
  tools?: Tool[]
  layers?: Layer[]
  sidePanels?: Panel[]
  dockPanels?: Panel[]
  /** Float over the canvas and place themselves, as a legend does. They get `document`. */
  canvasWidgets?: Component[]
  /** Beside the tabs, for going to a part of the tab, such as a floor. They get `document`. */
  tabBars?: Component[]
  /** Bars above the canvas, such as a question about the file. They get `document`. */
  banners?: Component[]
  /** At the start of the status bar. They get `document`. */
  statusItems?: Component[]
  help?: HelpRow[]
  /** Runs once before the window is shown, with the stores ready. */
  start?(app: App): void
}

const installed = shallowRef<readonly Feature[]>([])

export function installFeatures(features: readonly Feature[], app: App): void {
  installed.value = features
  canvasParts.value = {
    tools: contributions('tools'),
    layers: contributions('layers'),
    widgets: contributions('canvasWidgets'),
  }
  commandSource.value = () => features.flatMap((feature) => feature.commands?.() ?? [])
  for (const feature of features) feature.start?.(app)
}

type ListKey = Exclude<keyof Feature, 'commands' | 'start'>
type Contribution<Key extends ListKey> = NonNullable<Feature[Key]>[number]

/** What all features add under `key`, by `order` where they have one. */
export function contributions<Key extends ListKey>(key: Key): Contribution<Key>[] {
  const orderOf = (item: object) => (item as { order?: number }).order ?? 0
  return installed.value
    .flatMap((feature): Contribution<Key>[] => feature[key] ?? [])
    .sort((a, b) => orderOf(a) - orderOf(b))
}
