// The test runtime lacks the part of Electron that starts an app from a folder:
// electron [-r MODULE] [--flag]... FOLDER [ARGUMENT]...
const { app } = require('electron')
const { resolve } = require('node:path')

Object.defineProperty(process, 'defaultApp', { value: true })
// Playwright relies on this function of newer Node versions.
process.getBuiltinModule ??= require

const modules = []
const args = process.argv.slice(1)
while (args[0]?.startsWith('-')) if (args.shift() === '-r') modules.push(args.shift())

const folder = resolve(args[0] ?? '.')
const { name, productName, version, main } = require(resolve(folder, 'package.json'))
app.setName(productName ?? name)
app.setVersion(version)
app.setAppPath(folder)
for (const path of [...modules, resolve(folder, main)]) require(path)
