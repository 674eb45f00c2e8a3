// Nothing that is written may cost an imported file what the level did not take from it.
import { fileExtension } from '#core/formats/file-name'
import type { ChosenFile, SaveChoice } from '#core/host/host'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { useDocuments } from '../workspace/documents/documents-store'
import { host } from '../workspace/host'
import { fileState, type Source } from './file-state'
import { readContent } from './work/level-jobs'

/** Gives a level's bytes in the format that is about to be written. */
export type Rewrite = (level: Level) => Promise<Uint8Array>

const allSources = (): Source[] =>
  useDocuments().all.flatMap((document) => fileState(document).source ?? [])

const sourceAt = ({ id, location }: ChosenFile): Source | undefined =>
  allSources().find(({ file }) => file.id === id || (host.desktop && file.location === location))

/** Undefined if the file is gone, or cannot be read. */
const bytesIn = async (id: string | undefined): Promise<Uint8Array | undefined> =>
  id === undefined ? undefined : (await host.readFile(id).catch(() => undefined))?.bytes

/** By id, the bytes of the sources that a browser's dialog for `type` could empty. */
export async function copySources({ extensions }: SaveChoice['type']) {
  const copies = new Map<string, Uint8Array | undefined>()
  for (const { id, name } of allSources().map(({ file }) => file)) {
    if (id === undefined) continue
    await host.mayRead(id, { asks: extensions.includes(fileExtension(name)) })
    copies.set(id, await bytesIn(id))
  }
  return copies
}

const linesOf = (bytes: Uint8Array) =>
  new TextDecoder('latin1').decode(bytes).replaceAll('\r\n', '\n').replace(/\n+$/, '')

/** Whether reading `data` and writing it again gives it back, line endings aside. */
async function isKeptWhole(
  file: ChosenFile,
  data: Uint8Array,
  { options }: Source,
  rewrite: Rewrite,
): Promise<boolean> {
  try {
    const { level } = await readContent({ name: file.name, data, file }, options)
    return linesOf(await rewrite(level)) === linesOf(data)
  } catch (error) {
    if (error instanceof InputError) return false
    throw error
  }
}

/** Whether writing to `file`, which holds `data`, would lose something of an imported file. */
export async function wouldLoseSource(file: ChosenFile, rewrite?: Rewrite, data?: Uint8Array) {
  const source = sourceAt(file)
  if (!source) return false
  data ??= await bytesIn(file.id)
  return !!data?.length && !(rewrite && (await isKeptWhole(file, data, source, rewrite)))
}

/** Whether every imported file of this name is known to lose nothing by `rewrite`. */
export async function mayTakeName(name: string, rewrite: Rewrite): Promise<boolean> {
  for (const source of allSources()) {
    if (source.file.name.toLowerCase() !== name.toLowerCase()) continue
    const { id } = source.file
    const data = await bytesIn(id)
    if (!id || !data || !(await isKeptWhole({ ...source.file, id }, data, source, rewrite)))
      return false
  }
  return true
}
