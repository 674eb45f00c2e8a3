import { serveEditor } from '#node/launch/web-server'
import { PROJECT_FOLDER } from './project'

const { url } = await serveEditor(PROJECT_FOLDER)
console.log(`Mazewright is at ${url} (Ctrl+C stops it).`)
