// The one way by which a map that was imported is changed.
import { proxy } from 'comlink'
import type { WriteBack } from '#core/formats/index'
import { carryOver } from '#core/formats/write-back/carry-over'
import type { ChosenFile } from '#core/host/host'
import { InputError } from '#core/input-error'
import { counted } from '#core/wording'
import { afterEdits, fileState } from '../../files/file-state'
import { showProblem } from '../../files/problems'
import { linksOf, projectFilesOf } from '../../files/work/level-jobs'
import { withProgress } from '../../files/work/tasks'
import { openDialog } from '../../ui/dialogs'
import { notify } from '../../ui/notices'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { host } from '../../workspace/host'
import { editsTo, mapOf } from '../../files/maps/map-state'
import { ProjectWorker } from '../worker/project-worker'
import { readAgain, renewMap } from '../../files/maps/renew-map'
import WriteBackDialog from './WriteBackDialog.vue'

interface Plan extends WriteBack {
  /** By link, and the map itself by none: the bytes that it was worked out from. */
  basis: Map<string | undefined, Uint8Array | null>
}

export function writeBack(document: LevelDocument): Promise<unknown> {
  const { file } = fileState(document).origin!
  return afterEdits(document, () => askAndWrite(document, file)).catch(
    showProblem(`Could not write to ${file.name}`),
  )
}

async function askAndWrite(document: LevelDocument, file: ChosenFile): Promise<void> {
  for (let isAgain = false; ; isAgain = true) {
    const plan = await planFor(document)
    const { changes = [], refused = [] } = plan ?? {}
    const props = { fileName: file.name, changes, refused, isAgain }
    if (!plan || !(await openDialog<boolean>(WriteBackDialog, props))) return
    const outcome = await write(file, plan)
    if (outcome === 'changed') continue
    if (outcome === 'downloaded')
      return void notify(`${file.name} went to the browser as a download.`)
    notify(`Wrote ${counted(changes.length, 'change')} into ${file.name}.`)
    return renewMap(document)
  }
}

/** For the files as they are now, whatever has been saved since the tab read them. */
async function planFor(document: LevelDocument): Promise<Plan | undefined> {
  const [map, found] = [mapOf(document), await readAgain(document)]
  if (!map || !found) return undefined
  const { content, reading } = found
  const edits = editsTo(map, document.level)
  const { tweaks, refused } = carryOver(map, { objects: [], ...reading }, edits.tweaks)

  const links = linksOf(content)
  const basis: Plan['basis'] = new Map([[undefined, content.data]])
  const fetch = async (link: string) => basis.set(link, await links.fetch(link)).get(link)!
  const options = { ...found.options, ...(await projectFilesOf(content)), fileName: content.name }
  const plan = await withProgress(`Comparing with ${content.name}`, ({ signal }) =>
    new ProjectWorker().runOnce(
      (jobs) => jobs.plan(content.data, options, proxy(fetch), tweaks),
      signal,
    ),
  )
  return plan && { ...plan, refused: [...plan.refused, ...refused, ...edits.refused], basis }
}

function fileAt(map: ChosenFile, link?: string): Promise<ChosenFile> | ChosenFile {
  if (link === undefined) return map
  if (host.desktop) return host.desktop.linkedLevel(map.id, link)
  throw new InputError(
    'a browser cannot write to a level in a file of its own; use the desktop app',
  )
}

async function write(map: ChosenFile, { files, basis }: Plan) {
  const targets = []
  for (const { link, bytes } of files) {
    const { id } = await fileAt(map, link)
    const [now, planned] = [await host.readFile(id), basis.get(link)]
    if (!planned || indexedDB.cmp(now.bytes, planned) !== 0) return 'changed'
    targets.push({ id, bytes, version: now.version })
  }
  for (const { id, bytes, version } of targets) {
    const result = await host.writeFile(id, bytes, version)
    if (!result.written) return 'changed'
    if (result.isDownload) return 'downloaded'
  }
  return 'written'
}
