import { shallowReactive } from 'vue'

export interface Task {
  readonly label: string
  /** From 0 to 1, once it is known. */
  share?: number
  cancel(): void
}

export interface TaskControl {
  signal: AbortSignal
  onProgress?(share: number): void
}

/** Work that ends sooner than this is never shown. */
const QUIET_MS = 400

export const shownTasks = shallowReactive(new Set<Task>())

/** Runs `work` with a progress bar and a Cancel button. Gives undefined if it was canceled. */
export async function withProgress<Result>(
  label: string,
  work: (control: TaskControl) => Promise<Result>,
): Promise<Result | undefined> {
  const controller = new AbortController()
  const task = shallowReactive<Task>({ label, cancel: () => controller.abort() })
  const timer = setTimeout(() => shownTasks.add(task), QUIET_MS)
  try {
    return await work({ signal: controller.signal, onProgress: (share) => (task.share = share) })
  } catch (error) {
    if (error !== controller.signal.reason) throw error
  } finally {
    clearTimeout(timer)
    shownTasks.delete(task)
  }
}
