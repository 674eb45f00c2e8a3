// Installs, in one go, all that `npm test` needs from outside npm.
import { hasDisplay } from '#node/launch/find-electron'
import { electronForTests } from './setup/desktop'
import { meetNeeds, NEEDS } from './setup/system-packages'

meetNeeds([
  NEEDS.librariesOf(electronForTests()),
  NEEDS.font,
  NEEDS.chromium,
  NEEDS.tiled,
  ...(hasDisplay() ? [] : [NEEDS.virtualDisplay]),
])
