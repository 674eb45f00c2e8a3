import { proxy } from 'comlink'
import { fileExtension } from '#core/formats/file-name'
import type { GameReading } from '#core/formats/index'
import type { StoredGame } from '#core/game/game'
import { gameFromData, gameToData } from '#core/game/game-data'
import type { ImportOptions } from '../file-state'
import { FileWorker } from './file-worker'
import { linksOf, projectFilesOf, type Content } from './level-jobs'
import type { TaskControl } from './tasks'

const SNIFFED = 2000

/** Spares other files a worker's time. Any game that this misses can still be imported whole. */
export function looksLikeGame({ name, data }: Content): boolean {
  const start = data.slice(0, SNIFFED)
  const text = typeof start === 'string' ? start : new TextDecoder().decode(start)
  if (/"format"\s*:\s*"mazewright-game"/.test(text)) return true
  return fileExtension(name) === 'mazegame' && !/^\W*format"\s*:\s*"mazewright-level"/.test(text)
}

/** In a worker: a game file or, given `options`, all the levels of a file in any format. */
export async function readGameContent(
  content: Content,
  options: ImportOptions | null,
  { signal, onProgress = () => {} }: Partial<TaskControl> = {},
): Promise<GameReading<StoredGame>> {
  const { name, data } = content
  const project = options && (await projectFilesOf(content))
  const { game, warnings } = await new FileWorker().runOnce(
    (jobs) =>
      options
        ? jobs.readAll(
            data,
            { ...options, ...project, fileName: name },
            proxy(linksOf(content).fetch),
            proxy(onProgress),
          )
        : jobs.readGame(data, name),
    signal,
  )
  return { game: gameFromData(game), warnings }
}

/** `writeGame` in a worker, of the game as it is at the call. */
export const writeGameContent = (game: StoredGame, signal?: AbortSignal): Promise<Uint8Array> =>
  new FileWorker().runOnce((jobs) => jobs.writeGame(gameToData(game)), signal)
