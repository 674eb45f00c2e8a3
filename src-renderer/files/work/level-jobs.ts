import { proxy } from 'comlink'
import { ChoiceError } from '#core/formats/reading'
import type { FormatId, NearbyFile, Reading, Writing } from '#core/formats/index'
import type { ChosenFile } from '#core/host/host'
import { InputError } from '#core/input-error'
import { THING_KINDS, type Level } from '#core/level/level'
import { levelFromPack, type PackedLevel } from '#core/level/level-data'
import { atOnce } from '#core/work'
import { copyFor } from '../../workspace/background/hand-over'
import { inSlices } from '../../workspace/background/slices'
import { isLarge, sizeOfThings } from '../../workspace/background/work-size'
import { host } from '../../workspace/host'
import type { ImportOptions } from '../file-state'
import { readingOfLargeWalk } from '../import/large-walk'
import { FileWorker } from './file-worker'
import type { WriteRequest } from './file.worker'
import type { TaskControl } from './tasks'

/** Something to read a level from. Only a file on disk can link to others. */
export interface Content {
  name: string
  data: Uint8Array | string
  file?: ChosenFile
  /** In place of the mazewright.json on disk. */
  project?: NearbyFile
}

export async function contentOf(file: ChosenFile) {
  const { bytes, version } = await host.readFile(file.id)
  return { name: file.name, data: bytes, file, version }
}

export type FileContent = Awaited<ReturnType<typeof contentOf>>

/** A folder of small levels must not wait a frame for each. */
function unpack(pack: PackedLevel, signal?: AbortSignal): Promise<Level> | Level {
  const count = THING_KINDS.reduce((sum, kind) => sum + pack[kind].count, 0)
  const work = levelFromPack(pack)
  return isLarge(sizeOfThings(count)) ? inSlices(work, signal) : atOnce(work)
}

/** Fetches the files that `file` refers to, and keeps by link why one could not be had. */
export function linksOf({ file }: Content) {
  const problems = new Map<string, string>()
  const fetch = async (link: string) => {
    if (!file) return null
    return host.readLinkedFile(file.id, link).catch((error: Error) => {
      problems.set(link, error.message)
      return null
    })
  }
  return { fetch, problems }
}

export async function projectFilesOf({ name, file, project }: Content) {
  if (!file || /\.maze(?:wright|game)$/i.test(name)) return {}
  return { ...(await host.desktop?.readProjectFiles(file.id)), ...(project && { project }) }
}

/** `readLevel` in a worker. It throws the same errors. */
export async function readContent(
  content: Content,
  options: ImportOptions,
  { signal, onProgress = () => {} }: Partial<TaskControl> = {},
  worker?: FileWorker,
): Promise<Reading> {
  const { name, data } = content
  const links = linksOf(content)
  const named = { ...options, ...(await projectFilesOf(content)), fileName: name }
  const result = await (worker ?? new FileWorker())
    .runOnce(async (jobs) => jobs.read(data, named, proxy(links.fetch), proxy(onProgress)), signal)
    .catch((error) => {
      if (!(error instanceof InputError)) throw error
      throw new InputError([error.message, ...links.problems.values()].join('\n'))
    })
  if ('level' in result) return { ...result, level: await unpack(result.level, signal) }
  if (result.cases) return readingOfLargeWalk(result.cases, name, result.message)
  throw new ChoiceError(result.message, result.option, result.choices)
}

/** `writeLevel` in a worker, of the level as it is at the call. */
export const writeContent = (
  level: Level,
  format: FormatId,
  options: WriteRequest,
  signal?: AbortSignal,
): Promise<Writing> =>
  new FileWorker().runOnce((jobs) => jobs.write(copyFor(level), format, options), signal)
