import { screen, type BrowserWindow, type Rectangle } from 'electron'
import { z } from 'zod'
import { logError } from '../error-log'
import { dataPath } from '../storage/data-path'
import { StoredJson } from '../storage/stored-json'

const USUAL_SIZE = { width: 1440, height: 900 }
const SETTLE_MS = 500

const side = z.int().positive()
const schema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: side, height: side }),
  maximized: z.boolean(),
})

/** Where the window was last time, and how large. */
export class Placement {
  private readonly stored = new StoredJson(dataPath('window.json'), schema)
  private readonly last = this.stored.read()

  /** Fits a screen that is there now. Without a position, the window is centered. */
  get bounds(): Partial<Rectangle> {
    const wanted = this.last?.bounds
    const { workArea } = wanted ? screen.getDisplayMatching(wanted) : screen.getPrimaryDisplay()
    const width = Math.min((wanted ?? USUAL_SIZE).width, workArea.width)
    const height = Math.min((wanted ?? USUAL_SIZE).height, workArea.height)
    if (!wanted) return { width, height }
    const x = Math.max(workArea.x, Math.min(wanted.x, workArea.x + workArea.width - width))
    const y = Math.max(workArea.y, Math.min(wanted.y, workArea.y + workArea.height - height))
    return { x, y, width, height }
  }

  follow(window: BrowserWindow): void {
    if (this.last?.maximized) window.maximize()
    let timer: NodeJS.Timeout | undefined
    const rememberSoon = () => {
      clearTimeout(timer)
      timer = setTimeout(() => this.remember(window), SETTLE_MS)
    }
    window.on('resize', rememberSoon).on('move', rememberSoon)
  }

  async remember(window: BrowserWindow): Promise<void> {
    if (window.isDestroyed()) return
    const placement = { bounds: window.getNormalBounds(), maximized: window.isMaximized() }
    await this.stored.write(placement).catch(logError)
  }
}
