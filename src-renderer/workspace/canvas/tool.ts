import type { Position } from '#core/maze/cell'
import type { Component } from 'vue'
import type { LevelDocument } from '../documents/level-document'
import type { Frame } from '#drawing/frame'

/** The pointer or the keyboard's cursor: a tool cannot tell which. */
export interface ToolInput {
  readonly document: LevelDocument
  /** May lie outside the level. */
  readonly cell: Position
  /** The gesture began with the right button. */
  readonly secondary: boolean
  readonly shift: boolean
  readonly alt: boolean
  /** Ctrl, or Cmd on a Mac. */
  readonly ctrl: boolean
}

/** From a press to its release. It may `apply` changes as it goes. */
export interface Gesture {
  /** The cell or a modifier changed. Cells are skipped when the pointer is fast. */
  move(input: ToolInput): void
  finish(): void
  /** On Escape, after the canvas has rolled back whatever the gesture applied. */
  cancel?(): void
  draw?(frame: Frame): void
}

/** Each tool gets the command `tool.ID`, a button on the rail, and a place in the Tools menu. */
export interface Tool {
  id: string
  label: string
  icon: Component
  keys?: string[]
  /** Each hundred is a group: 100 paint, 200 select, 300 place, and 400 place from the palette, off the rail. */
  order: number
  /** Whether the Tools menu lists it, if not always. */
  isListed?(): boolean
  /** One line for the status bar. */
  hint: string
  /** Shown in the bar above the canvas, with `document` as a prop. */
  options?: Component
  /** A CSS cursor. */
  cursor?(document: LevelDocument, cell: Position): string
  /** The right button opens the context menu, and never reaches `press`. */
  contextMenu?(input: ToolInput): void
  press(input: ToolInput): Gesture | null
  /** What a press would do, drawn while there is no gesture. */
  preview?(frame: Frame, cell: Position, document: LevelDocument): void
}
