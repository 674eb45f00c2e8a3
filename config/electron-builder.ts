import type { Configuration } from 'electron-builder'

export default {
  appId: 'app.mazewright.editor',
  directories: { output: 'release', buildResources: 'resources' },
  icon: 'resources/icon.png',
  // Every library is bundled, so the app has no node_modules.
  files: ['out/{main,preload,renderer}/**', 'resources/icon.png', 'LICENSE'],
  npmRebuild: false,
  electronLanguages: ['en-US', 'en'],
  fileAssociations: [
    {
      ext: 'mazewright',
      name: 'Mazewright level',
      description: 'Mazewright level',
      mimeType: 'application/x-mazewright',
      role: 'Editor',
    },
    {
      ext: 'mazegame',
      name: 'Mazewright game',
      description: 'Mazewright game',
      mimeType: 'application/x-mazewright-game',
      role: 'Editor',
    },
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Flipping a fuse breaks the signature without which Apple silicon starts nothing.
    resetAdHocDarwinSignature: true,
  },
  linux: { target: ['AppImage', 'tar.gz'], category: 'Development', syncDesktopName: true },
  // Left unset, the launcher entry would pass --no-sandbox.
  appImage: { executableArgs: [] },
  mac: {
    target: 'dmg',
    category: 'public.app-category.developer-tools',
    minimumSystemVersion: '13.0',
  },
  win: { target: 'nsis' },
  // Windows registers a file type only for an install that serves all users.
  nsis: { perMachine: true },
} satisfies Configuration
