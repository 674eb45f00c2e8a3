import { basename } from 'node:path'
import { expect, type App } from './app'
import { tabNames } from './controls'

export async function saveAndReopen(app: App, path: string) {
  const tab = tabNames(app.page).filter({ hasText: basename(path) })
  await app.saveAs(path)
  await expect(tab).toBeVisible()
  await app.clickMenu('File', 'Close Tab')
  await expect(tab).toBeHidden()
  await app.open(path)
  await expect(tab).toBeVisible()
}
