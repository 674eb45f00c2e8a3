import type { ChosenFile, Desktop, DesktopCalls, HostCalls } from './host'

export type Calls = HostCalls & DesktopCalls

/** An error loses its class between processes, so a failure travels as data. */
export type Reply<Value> = { value: Value } | { error: string; isInputError: boolean }

/** What Electron's preload gives the page, as `window.mazewrightBridge`. */
export interface Bridge extends Pick<Desktop, 'on'> {
  call(name: keyof Calls, args: unknown[]): Promise<Reply<unknown>>
  adoptDroppedFile(file: File): Promise<Reply<ChosenFile>>
}

export const CHANNELS = { call: 'call', drop: 'drop', event: 'event' } as const
