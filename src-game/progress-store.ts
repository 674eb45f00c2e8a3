import type { LevelStamp } from '#core/playtest/play-code'
import type { GameData } from '#core/publish/game-data'
import { freshProgress, readProgress, type Progress } from './progress'

/** A sandboxed frame or a private window refuses storage. The game then lasts as long as the page. */
function unlessRefused<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage)
  } catch {
    return null
  }
}

const textAt = (key: string) => unlessRefused((storage) => storage.getItem(key))

/** Whether one game is the other with levels edited, added or taken out. */
function areEditions(a: LevelStamp[], b: LevelStamp[]): boolean {
  const [fewer, more] = a.length < b.length ? [a, b] : [b, a]
  const isUnchanged = (level: LevelStamp) => more.some(({ version }) => version === level.version)
  const isEdited = (level: LevelStamp) => more.some(({ name }) => name === level.name)
  return fewer.some(isUnchanged) && fewer.every((level) => isUnchanged(level) || isEdited(level))
}

/** Games that only bear their first level's name, such as "Untitled", are told apart by their levels. */
function keyAmongNamesakes(titleKey: string, levels: LevelStamp[]): string {
  const start = `${titleKey}\n`
  const own = start + levels.map(({ version }) => version).join()
  if (textAt(own)) return own
  const namesakes = unlessRefused(Object.keys)?.filter((key) => key.startsWith(start))
  return (
    namesakes?.find((key) => areEditions(readProgress(textAt(key))?.levels ?? [], levels)) ?? own
  )
}

function isOfAny({ best, unfinished, plays }: Progress, levels: LevelStamp[]): boolean {
  return levels.some(
    ({ version }) =>
      version in best ||
      version in unfinished ||
      plays.some(({ level }) => level.version === version),
  )
}

/** A game's progress in the browser, which all its tabs share. */
export class ProgressStore {
  canSave = true
  readonly #key: string
  readonly #levels: LevelStamp[]
  #progress: Progress
  /** What the storage held when it was last read or written. */
  #text: string | null = null

  constructor({ title, levels, story }: GameData) {
    const titleKey = `mazewright-game-1 ${title}`
    this.#levels = levels.map(({ stamp }) => stamp)
    const hasOwnTitle = title !== levels[0].packed.name && !(story && title === 'Untitled')
    this.#key = hasOwnTitle ? titleKey : keyAmongNamesakes(titleKey, this.#levels)
    // Version 0.1.0 kept every game by its title alone.
    const earlier = readProgress(textAt(titleKey))
    this.#progress = earlier && isOfAny(earlier, this.#levels) ? earlier : freshProgress()
  }

  /** With whatever another tab has saved. Change it, and `save` in the same task. */
  get progress(): Progress {
    const text = textAt(this.#key)
    if (text !== this.#text) this.#progress = readProgress(text) ?? this.#progress
    this.#text = text
    return this.#progress
  }

  save(): void {
    const text = JSON.stringify({ ...this.#progress, levels: this.#levels })
    this.canSave = unlessRefused((storage) => storage.setItem(this.#key, text)) !== null
    if (this.canSave) this.#text = text
  }
}
