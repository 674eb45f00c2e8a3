import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import config from '../config/electron-builder'
import metadata from '../package.json'

// The AppImage's tools cannot be had everywhere, but the code that writes its launcher entry can.
test("the AppImage's launcher entry keeps the sandbox, and matches the window", async () => {
  const require = createRequire(import.meta.url)
  require('app-builder-lib')
  const { LinuxTargetHelper } = require('app-builder-lib/out/targets/LinuxTargetHelper')
  const AppImage = require('app-builder-lib/out/targets/appimage/AppImageTarget').default
  const packager = {
    config,
    platformSpecificBuildOptions: config.linux,
    executableName: metadata.name,
    fileAssociations: config.fileAssociations,
    appInfo: metadata,
    info: { metadata },
  }
  const helper = new LinuxTargetHelper(packager)
  const entry = await new AppImage('appImage', packager, helper, '').desktopEntry.value
  expect(entry).toContain('Exec=AppRun %U\n')
  expect(entry).toContain(`StartupWMClass=${config.appId}\n`)
  expect(metadata.desktopName).toBe(`${config.appId}.desktop`)
})
