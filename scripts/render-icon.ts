// Makes resources/icon.png, which the window and the packages use, from resources/icon.svg.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { PROJECT_FOLDER } from './project'
import { CHROMIUM_FLAGS, findChromium } from './setup/system-packages'

const SIDE = 512
const icon = join(PROJECT_FOLDER, 'resources', 'icon')

const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS })
const page = await browser.newPage({ viewport: { width: SIDE, height: SIDE } })
const style = '<style>svg { position: fixed; inset: 0; width: 100%; height: 100% }</style>'
await page.setContent(style + readFileSync(`${icon}.svg`, 'utf8'))
await page.screenshot({ path: `${icon}.png`, omitBackground: true })
await browser.close()
