import { computed, watch, watchEffect, type App } from 'vue'
import type { Desktop } from '#core/host/host'
import { useCanvas } from '../workspace/canvas/canvas-store'
import { useDocuments } from '../workspace/documents/documents-store'
import { host } from '../workspace/host'
import { keepOffline } from '../workspace/host/browser/keep-offline'
import { useSettings } from '../ui/settings/settings-store'
import { notify } from '../ui/notices'
import { finishTyping } from '../ui/typing'
import { mayQuit } from './close'
import { fileState } from './file-state'
import { looseWorkAtRisk } from './loose-work'
import { adoptDroppedFiles, openFiles } from './open'
import { checkFile, followOutsideChanges } from './outside-changes'
import { loadRecentFiles } from './recent'
import { restoreSession } from './recovery/restore'
import { SessionKeeper } from './recovery/session-keeper'
import { openFirstSample } from './samples'
import { showNativeMenus } from './window/native-menus'
import { reportUnexpectedErrors } from './window/unexpected-errors'
import { runningTasks, shownTasks } from './work/tasks'

export function start(app: App): void {
  reportUnexpectedErrors(app)
  showStateInTitle()
  acceptDroppedFiles()

  document.body.ariaBusy = 'true'
  const starting = host.desktop ? startDesktop(host.desktop) : startBrowser()
  void starting.finally(() => (document.body.ariaBusy = 'false'))
}

function showStateInTitle(): void {
  const documents = useDocuments()
  watchEffect(() => {
    const { active } = documents
    const mark = active?.isUnsaved ? '● ' : ''
    document.title = active ? `${mark}${active.title} – Mazewright` : 'Mazewright'
  })
  // It is also what makes a browser ask before it leaves the page in the middle of an export.
  const isBusy = () => !host.desktop && (shownTasks.size > 0 || looseWorkAtRisk().length > 0)
  const anyUnsaved = computed(() => isBusy() || documents.all.some(({ isUnsaved }) => isUnsaved))
  watch(anyUnsaved, (unsaved) => host.setUnsaved(unsaved))
}

function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  })
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0) return
    event.preventDefault()
    void adoptDroppedFiles(files).then(openFiles)
  })
}

async function startBrowser(): Promise<void> {
  // In development the parts change all the time.
  const { isKept } = import.meta.env.DEV ? { isKept: true } : await keepOffline()
  const { hadSession } = await resumeSession()
  useDocuments().all.forEach(checkFile)
  if (!hadSession) await openFirstSample()
  if (await isKept) return
  const message = 'This browser cannot keep the editor. Save before you stop the server.'
  notify({ tone: 'warning', message })
}

async function resumeSession() {
  followOutsideChanges()
  const keeper = new SessionKeeper()
  // Whatever went wrong, the work of this session must be kept.
  const hadSession = await restoreSession().catch(reportError)
  keeper.start()
  return { keeper, hadSession }
}

async function startDesktop(desktop: Desktop): Promise<void> {
  const settings = useSettings()
  watchEffect(() => desktop.setAppearance({ theme: settings.theme, zoom: settings.interfaceZoom }))
  showNativeMenus(desktop)
  watchEffect(() => {
    const { active } = useDocuments()
    void desktop.setShownFile((active && fileState(active).origin?.file.id) ?? null)
  })
  void loadRecentFiles()

  const { keeper, hadSession } = await resumeSession()
  await askBeforeClosing(desktop, keeper)

  desktop.on('filesRequested', async () => openFiles(await desktop.takeRequestedFiles()))
  const requested = await desktop.takeRequestedFiles()
  if (requested.length > 0) await openFiles(requested)
  else if (!hadSession) await openFirstSample()
}

function askBeforeClosing(desktop: Desktop, keeper: SessionKeeper): Promise<void> {
  let isAsking = false
  desktop.on('closeRequested', async () => {
    if (isAsking) return
    isAsking = true
    finishTyping()
    useCanvas().finishGesture()
    if (!(await mayQuit().finally(() => (isAsking = false)))) return
    for (const task of runningTasks) task.cancel()
    await keeper.finish().finally(() => desktop.closeWindow())
  })
  return desktop.guardClosing()
}
