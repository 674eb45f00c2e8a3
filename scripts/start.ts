// `npm start -- [--test-runtime] [FILE...]`
import { openEditor } from '#node/launch/open-editor'
import { PROJECT_FOLDER } from './project'
import { applyTestRuntimeFlag } from './setup/test-runtime'

// npm runs a script in the project's folder, but files are named from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.')
await openEditor(PROJECT_FOLDER, applyTestRuntimeFlag(process.argv.slice(2)))
