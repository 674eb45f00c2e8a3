// Changes to a level, written into the Tiled or LDtk file that it was read from.
import { InputError } from '../../input-error'
import { describeTweak, withTweaks, type Tweak } from '../../tune/tweak'
import { FetchedFiles, type FetchLinkedFile } from '../linked-file'
import type { MapObject } from '../objects/classify'
import type { TextEdit } from '../objects/map-object'
import type { ObjectReading } from '../objects/object-reading'
import { widened } from '../objects/ranges'
import { openSource, readLevel, readSource } from '../read-level'
import type { AsyncReadOptions, ReadOptions } from '../reading'
import { differences, type Refusal } from './differences'
import { Origins } from './origins'

type Content = Uint8Array | string

export interface WriteBack {
  changes: { tweak: Tweak; text: string; object: ObjectReading }[]
  refused: Refusal[]
  /** Each file that changes, whole. One with a `link` is a file that the map refers to. */
  files: { link?: string; bytes: Uint8Array<ArrayBuffer> }[]
}

/**
 * Works out what these changes do to a map's files, and writes nothing. No other byte changes, but
 * for what the format derives from a number or a place. The result is read again, and if it is not
 * the level with just these changes, all are refused.
 * @param options Those that the level was read with.
 */
export function planWriteBack(
  content: Content,
  options: ReadOptions,
  tweaks: readonly Tweak[],
): WriteBack {
  const source = openSource(content, options)
  const { level, objects } = readSource(source)
  if (!objects) throw new InputError('changes can be written only into a Tiled or LDtk map')
  const origins = new Origins(objects)
  const plan: WriteBack = { changes: [], refused: [], files: [] }
  const edits: TextEdit[] = []
  for (const tweak of tweaks) {
    const [at, text] = [origins.locate(tweak), describeTweak(level, tweak)]
    if (typeof at === 'string') {
      plan.refused.push({ text, reason: at })
      continue
    }
    plan.changes.push({ tweak, text, object: objects[at] })
    edits.push(...editsFor(tweak, source.mapObjects![at], objects[at]))
  }
  plan.files = [...new Set(edits.map(({ file }) => file))].map((link) => ({
    link,
    bytes: edited(
      link === undefined ? content : options.readLinkedFile!(link)!,
      edits.filter(({ file }) => file === link),
    ),
  }))

  const bytesOf = (link?: string) => plan.files.find((file) => file.link === link)?.bytes
  const readLinkedFile = (link: string) => bytesOf(link) ?? options.readLinkedFile?.(link) ?? null
  const result = readLevel(bytesOf() ?? content, { ...options, readLinkedFile }).level
  const wanted = withTweaks(
    level,
    plan.changes.map(({ tweak }) => tweak),
  )
  // The ranges follow the map's numbers.
  for (const one of [wanted, result]) {
    if (one.rules.ranges !== 'wide') Object.assign(one, widened(one))
  }
  const stray = differences(wanted, result)
  const surprise =
    stray.refused[0]?.text ?? (stray.tweaks[0] && describeTweak(wanted, stray.tweaks[0]))
  if (!surprise) return plan
  const reason = `the map would then differ in more: ${surprise}`
  const refused = plan.changes.map(({ text }) => ({ text, reason }))
  return { changes: [], refused: [...plan.refused, ...refused], files: [] }
}

/** `planWriteBack` where linked files come by promise. */
export function planWriteBackAsync(
  content: Content,
  options: AsyncReadOptions,
  fetchLinkedFile: FetchLinkedFile,
  tweaks: readonly Tweak[],
): Promise<WriteBack> {
  const links = new FetchedFiles(fetchLinkedFile)
  return links.settle(() =>
    planWriteBack(content, { ...options, readLinkedFile: links.read }, tweaks),
  )
}

function editsFor(tweak: Tweak, object: MapObject, { numbers }: ObjectReading): TextEdit[] {
  if (tweak.change === 'place' || tweak.change === 'gold-place') {
    return object.move!({ x: tweak.to.x - tweak.from.x, y: tweak.to.y - tweak.from.y })
  }
  const holder = object.holderOf(numbers['key' in tweak ? tweak.key : 'amount'].property!)
  return holder.from === 'object' ? holder.set(tweak.to as number) : []
}

/** Edits count in the text that readers see, which has no byte order mark and no carriage returns. */
function edited(content: Content, edits: readonly TextEdit[]): Uint8Array<ArrayBuffer> {
  const text =
    typeof content === 'string'
      ? content
      : new TextDecoder('utf-8', { ignoreBOM: true }).decode(content)
  const unseen = text.matchAll(/^\ufeff+|\r\r?(?=\n)/g)
  let [next, shift] = [unseen.next().value, 0]
  const inFile = (offset: number) => {
    for (; next && next.index - shift < offset; next = unseen.next().value) shift += next[0].length
    return offset + shift
  }
  let [result, done] = ['', 0]
  for (const edit of [...edits].sort((a, b) => a.start - b.start)) {
    result += text.slice(done, inFile(edit.start)) + edit.text
    done = inFile(edit.end)
  }
  return new TextEncoder().encode(result + text.slice(done))
}
