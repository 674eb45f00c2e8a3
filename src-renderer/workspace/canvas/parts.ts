import { shallowRef, type Component } from 'vue'
import type { Frame } from '#drawing/frame'
import type { LevelDocument } from '../documents/level-document'
import type { Tool } from './tool'

/** The canvas redraws whenever reactive state that a layer read while drawing changes. */
export interface Layer {
  /** Terrain is 0, gold and things are 30, the tool is 90. Overlays go between 0 and 30. */
  order: number
  draw(frame: Frame, document: LevelDocument): void
}

export interface CanvasParts {
  tools: readonly Tool[]
  layers: readonly Layer[]
  widgets: readonly Component[]
}

/** What the features add to the canvas. They are set once, before the window is shown. */
export const canvasParts = shallowRef<CanvasParts>({ tools: [], layers: [], widgets: [] })
