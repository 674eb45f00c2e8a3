import { isAbsolute } from 'node:path'
import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { CHANNELS, type Calls, type Reply } from '#core/host/bridge'
import { InputError } from '#core/input-error'
import { logError, messageOf } from '../error-log'
import type { ChosenFiles } from '../files/chosen-files'
import { EDITOR_URL } from '../security'
import type { EditorWindow } from '../window/editor-window'
import { ARGUMENTS } from './arguments'

const callName = z.enum(Object.keys(ARGUMENTS) as (keyof Calls)[])

/** The only door from the editor into the main process. It checks each sender and argument. */
export function answerCalls(editor: EditorWindow, files: ChosenFiles, calls: Calls): void {
  const isFromEditor = ({ sender, senderFrame }: IpcMainInvokeEvent) =>
    sender === editor.window.webContents &&
    senderFrame?.parent === null &&
    senderFrame.url === EDITOR_URL

  function answer(channel: string, handle: (...message: unknown[]) => Promise<unknown>): void {
    ipcMain.handle(channel, async (event, ...message): Promise<Reply<unknown>> => {
      try {
        if (!isFromEditor(event)) throw new Error('a message came from outside the editor')
        return { value: await handle(...message) }
      } catch (error) {
        const isInputError = error instanceof InputError
        if (!isInputError) logError(error)
        return { error: messageOf(error), isInputError }
      }
    })
  }

  answer(CHANNELS.call, (sentName, args) => {
    const name = callName.parse(sentName)
    return Reflect.apply(calls[name], calls, ARGUMENTS[name].parse(args))
  })

  // Only the preload sends on this channel, with the path of a File that the system made.
  answer(CHANNELS.drop, (path) => {
    if (typeof path === 'string' && isAbsolute(path)) return files.grant(path)
    throw new InputError('what was dropped is not a file on disk; save it first')
  })
}
