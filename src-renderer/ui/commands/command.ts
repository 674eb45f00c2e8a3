import type { Component } from 'vue'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { isFold } from './folds'

export const MENUS = [
  'File',
  'Edit',
  'Level',
  'Game',
  'Tools',
  'Run',
  'Classroom',
  'View',
  'Help',
] as const
export type MenuName = (typeof MENUS)[number]

/** One record feeds the menus, buttons, shortcuts, palette and shortcut sheet. */
export interface Command {
  id: string
  label: string
  icon?: Component
  /** Such as `Ctrl+Shift+P` or `F5`; Ctrl is Cmd on a Mac. Commands may share a key: an enabled one gets it. */
  keys?: string[]
  /** Groups sort by number and have separators between them. */
  menu?: [name: MenuName, group: number, submenu?: string]
  /** False keeps it out of the menu bar while it has no bearing. Its keys and the palette still have it. */
  isListed?(): boolean
  /** Also in the canvas's context menu. */
  inContextMenu?: boolean
  /** Its keys work in a field, as F1 to F12 always do. Only for keys that mean nothing there. */
  worksInFields?: boolean
  /** Holding its key runs it again. */
  repeats?: boolean
  /** It leaves a drag going. Any other command first finishes the gesture. */
  keepsGesture?: boolean
  /** It works on a field's text. Any other command first finishes what is being typed. */
  keepsTyping?: boolean
  enabled?(): boolean
  checked?(): boolean
  run(): unknown
}

interface DocumentCommand extends Omit<Command, 'isListed' | 'enabled' | 'checked' | 'run'> {
  isListed?(document: LevelDocument): boolean
  enabled?(document: LevelDocument): boolean
  checked?(document: LevelDocument): boolean
  run(document: LevelDocument): unknown
}

/** A command on the active tab, disabled when there is none. */
export function onDocument({ isListed, enabled, checked, run, ...rest }: DocumentCommand): Command {
  const documents = useDocuments()
  return {
    ...rest,
    isListed: isListed && (() => documents.active !== null && isListed(documents.active)),
    enabled: () => documents.active !== null && (enabled?.(documents.active) ?? true),
    checked: checked && (() => documents.active !== null && checked(documents.active)),
    run: () => documents.active && run(documents.active),
  }
}

/** Its label for a list that has no submenus, such as "Overlay: Visits". */
export const titleOf = ({ menu, label }: Command): string =>
  menu?.[2] && !isFold(menu[2]) ? `${menu[2]}: ${label}` : label

export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true
