import { shallowRef } from 'vue'
import type { ChosenFile } from '#core/host/host'
import { host } from '../workspace/host'

export const recentFiles = shallowRef<readonly ChosenFile[]>([])

export async function loadRecentFiles(): Promise<void> {
  recentFiles.value = (await host.desktop?.recentFiles()) ?? []
}

export async function noteRecentFile(file: ChosenFile): Promise<void> {
  await host.desktop?.addRecentFile(file.id)
  await loadRecentFiles()
}

export async function clearRecentFiles(): Promise<void> {
  await host.desktop?.clearRecentFiles()
  await loadRecentFiles()
}

/** The name, or the whole path where two recent files share one. */
export const recentLabel = (file: ChosenFile): string =>
  recentFiles.value.some(({ id, name }) => name === file.name && id !== file.id)
    ? file.location
    : file.name
