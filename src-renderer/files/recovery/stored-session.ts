import type { StoredSession } from '#core/host/host'
import { host } from '../../workspace/host'

/** How the keys begin of journals that are no tab's level. */
export const KEY_STARTS = { baseline: 'baseline-', cases: 'cases-', strategy: 'strategy-' }

export const isLevelKey = (key: string): boolean =>
  !Object.values(KEY_STARTS).some((start) => key.startsWith(start))

let loading: Promise<StoredSession> | undefined

/** What was stored when the editor started. */
export const storedSession = (): Promise<StoredSession> => (loading ??= host.loadSession())
