// What `check` found, by file, level and object, and the ways to print it.
import { dirname, join } from 'node:path'
import type { Problem } from '#core/analysis/check'
import type { ObjectReading } from '#core/formats/index'
import type { ReadingProblem } from '#core/formats/reading-problems'
import { counted } from '#core/wording'
import { fileNameOf, placeOf } from './input'

export type FoundProblem = Omit<Problem, 'kind'> & {
  kind: Problem['kind'] | ReadingProblem['kind']
  file: string
  line?: number
  object?: Pick<ObjectReading, 'name' | 'type' | 'id' | 'layer'>
}

export interface Checked {
  file: string
  /** These two only where the file has several levels. */
  level?: number
  name?: string
  problems: FoundProblem[]
}

/** Gives each problem its file and, if one of the map's objects is at its place, that object. */
export function located(
  problems: readonly (Problem | ReadingProblem)[],
  file: string,
  objects: readonly ObjectReading[] = [],
): FoundProblem[] {
  const placed = new Map(
    objects.filter(({ list }) => list).map((one) => [`${one.x} ${one.y}`, one]),
  )
  return problems.map((problem) => {
    const { place } = problem
    const found =
      'object' in problem ? problem.object : place && placed.get(`${place.x} ${place.y}`)
    if (!found) return { ...problem, file, object: undefined }
    const { name, type, id, layer, line, file: link } = found
    const own = link === undefined ? file : join(dirname(file), link)
    return { ...problem, file: own, line, object: { name, type, id, layer } }
  })
}

function describe({ message, reason, script, object }: FoundProblem): string {
  const detail = reason ? `: ${reason.message}` : script ? ` (by ${script})` : ''
  return `${message}${detail}${object?.id ? ` [object ${object.id}]` : ''}`
}

/** A guess that is no error has been told on standard error already. */
export function textLines({ file, name, problems }: Checked): string[] {
  const where = placeOf(fileNameOf(file) ?? 'standard input', name)
  const shown = problems.filter(({ kind, severity }) => kind !== 'guess' || severity === 'error')
  if (shown.length > 0) return shown.map((one) => `${where}: ${one.severity}: ${describe(one)}`)
  const guesses = counted(problems.length, 'guess', 'guesses')
  return [`${where}: no problems${problems.length > 0 ? `, as read with ${guesses}` : ''}`]
}

const escaped = (text: string, special: RegExp) => text.replace(special, encodeURIComponent)

/** As workflow commands, which GitHub Actions shows on the file's lines. */
export function githubLines({ name, problems }: Checked): string[] {
  return problems.map((problem) => {
    const { severity, file, line, kind } = problem
    const keys = Object.entries({
      file: fileNameOf(file)?.replaceAll('\\', '/'),
      line,
      title: kind,
    })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`)
    const message = `${name === undefined ? '' : `${name}: `}${describe(problem)}`
    return `::${severity} ${keys.join(',')}::${escaped(message, /[%\r\n]/g)}`
  })
}
