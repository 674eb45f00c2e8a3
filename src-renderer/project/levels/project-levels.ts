import { promiseTimeout } from '@vueuse/core'
import { proxy } from 'comlink'
import { shallowReactive, watch } from 'vue'
import { fileStem } from '#core/formats/file-name'
import type { ChosenFile } from '#core/host/host'
import { fileState } from '../../files/file-state'
import { openFiles, queueOpening, reopenFile } from '../../files/open'
import { problemOf, showProblem } from '../../files/problems'
import { contentOf, linksOf, projectFilesOf } from '../../files/work/level-jobs'
import { useDocuments } from '../../workspace/documents/documents-store'
import { watcherSignal } from '../../workspace/background/watcher-signal'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { perDocument } from '../../workspace/documents/per-document'
import { host } from '../../workspace/host'
import { mapOf, REST_MS } from '../../files/maps/map-state'
import { ProjectWorker } from '../worker/project-worker'
import type { Judged } from '../worker/project.worker'

export interface ProjectLevel extends Judged {
  file: ChosenFile
  name: string
}

/** By file. Tabs share them, so that a level's neighbors are there as it opens. */
const judged = shallowReactive(new Map<string, readonly Judged[]>())
const listed = shallowReactive(new Map<string, readonly ChosenFile[]>())

async function judgeFile(worker: ProjectWorker, file: ChosenFile, document: LevelDocument) {
  const { file: own, imported } = fileState(document).origin!
  const found: Judged[] = []
  const tell = (one: Judged) => {
    found.push(one)
    judged.set(file.id, [...found, ...(judged.get(file.id) ?? []).slice(found.length)])
  }
  try {
    const content = await contentOf(file)
    const options = { ...(file.id === own.id && imported), ...(await projectFilesOf(content)) }
    const { fetch } = linksOf(content)
    await worker.run((jobs) => jobs.judge(content.data, options, proxy(fetch), proxy(tell)))
  } catch (error) {
    if (worker.hasEnded) return
    found.push({ number: found.length + 1, fault: problemOf(error) })
  }
  judged.set(file.id, found)
}

/** Judges the project's levels anew whenever the map of the tab in front has been read. */
const keepJudged = perDocument((document) => {
  watch(
    () => useDocuments().active === document && mapOf(document),
    async (map, before) => {
      if (!map) return
      const { file } = fileState(document).origin!
      const signal = watcherSignal()
      if (before) await promiseTimeout(REST_MS)
      const maps = (await host.desktop?.projectMaps(file.id).catch(() => undefined)) ?? []
      const files = maps.some(({ id }) => id === file.id) ? maps : [file, ...maps]
      for (const { id } of files) if (id === file.id || !listed.has(id)) listed.set(id, files)
      if (signal.aborted || (files.length === 1 && !map.place)) return
      const worker = new ProjectWorker()
      signal.onabort = () => worker.end()
      for (const next of [file, ...files.filter(({ id }) => id !== file.id)]) {
        if (!worker.hasEnded && mapOf(document)) await judgeFile(worker, next, document)
      }
      worker.end()
    },
    { immediate: true },
  )
})

export function levelsAround(document: LevelDocument): ProjectLevel[] {
  keepJudged(document)
  return (listed.get(fileState(document).origin!.file.id) ?? []).flatMap((file) =>
    (judged.get(file.id) ?? [{ number: 1 }]).map((one) => ({
      ...one,
      file,
      name: one.label ?? fileStem(file.name),
    })),
  )
}

export const isShownIn = (document: LevelDocument, { file, number }: ProjectLevel): boolean =>
  fileState(document).origin?.file.id === file.id &&
  (mapOf(document)?.place?.number ?? 1) === number

/** In place of the tab's level, unless that has been worked on: then beside it. */
export async function showLevel(from: LevelDocument, level: ProjectLevel): Promise<void> {
  const documents = useDocuments()
  const findTab = () => documents.all.find((document) => isShownIn(document, level))
  const open = findTab()
  if (open) return void (documents.active = open)
  const { file, imported } = fileState(from).origin!
  const options = { ...(file.id === level.file.id && imported), level: level.label }
  // The preview asks what a map without a verdict needs.
  if (level.fault && !level.label) return void (await openFiles([level.file]))
  await queueOpening(async () => {
    const opened = !findTab() && (await reopenFile(level.file, options))
    if (opened && !from.isUnsaved) documents.remove(from)
  }).catch(showProblem(`Could not open ${level.name}`))
}
