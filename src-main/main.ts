import { app } from 'electron'
import { answerCalls } from './calls/answer-calls'
import { fileCalls } from './calls/file-calls'
import { sessionCalls } from './calls/session-calls'
import { windowCalls } from './calls/window-calls'
import { filesNamedIn, requestedFilesSchema } from './command-line'
import { logUnexpectedErrors } from './error-log'
import { ChosenFiles } from './files/chosen-files'
import { lockDownSession, registerAppScheme } from './security'
import { EditorWindow } from './window/editor-window'

async function start(requestedPaths: string[]): Promise<void> {
  let editor: EditorWindow | null = null
  const request = (paths: string[]) => {
    requestedPaths.push(...paths)
    editor?.send('filesRequested')
    editor?.bringToFront()
  }
  logUnexpectedErrors((message) => editor?.send('unexpectedError', message))
  app.on('second-instance', (_event, _argv, _folder, data) => {
    request(requestedFilesSchema.parse(data).paths)
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    request([path])
  })
  app.on('window-all-closed', () => app.quit())
  registerAppScheme()

  await app.whenReady()
  lockDownSession()
  editor = new EditorWindow()
  const files = new ChosenFiles()
  answerCalls(editor, files, {
    ...windowCalls(editor),
    ...fileCalls(editor, files),
    ...sessionCalls(files),
    takeRequestedFiles: () => files.grantAll(requestedPaths.splice(0)),
  })
  await editor.load()
}

const paths = filesNamedIn(process.argv, process.defaultApp === true)
// A second start hands its files to the first, and ends.
if (app.requestSingleInstanceLock({ paths })) void start(paths)
else app.quit()
