export interface MenuCommand {
  id: string
  label: string
  enabled: boolean
  checked?: boolean
  /** In Electron's spelling. It is only shown: the editor handles every key itself. */
  accelerator?: string
}

export interface Menu {
  label: string
  items: MenuItem[]
}

export type MenuItem = MenuCommand | Menu | 'separator'
