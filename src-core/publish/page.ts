import { zipSync } from 'fflate'
import { escapeXml } from '../formats/xml/escape'
import { formatCount } from '../limits'
import { quote } from '../wording'
import { DATA_ID, stringifyGameData, type GameData } from './game-data'
import { wordIn, WORDS } from './words'

/** The built src-game. */
export interface GameRuntime {
  readonly script: string
  readonly style: string
}

/** Apart from the user's own pictures. */
const USUAL_MOST_BYTES = 300_000

/** The page can load nothing and send nothing. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"

export function writePage(data: GameData, { script, style }: GameRuntime) {
  const { text, pictures } = stringifyGameData(data)
  const words = data.story?.words
  const html = `<!doctype html>
<html lang="${escapeXml(wordIn(words, 'language'))}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="generator" content="Mazewright">
<link rel="icon" href="data:,">
<title>${escapeXml(data.title)}</title>
<style>${style}</style>
</head>
<body>
<noscript>${escapeXml(wordIn(words, 'noScript'))}</noscript>
<script type="application/json" id="${DATA_ID}">${text}</script>
<script>${script}</script>
</body>
</html>
`
  const bytes = new TextEncoder().encode(html)
  const size = bytes.length - pictures.reduce((sum, { length }) => sum + length, 0)
  const kilobytes = (count: number) => `${formatCount(Math.ceil(count / 1000))} KB`
  const warnings =
    size < USUAL_MOST_BYTES
      ? []
      : [
          `the levels are so large that the game is ${kilobytes(size)}, over the usual ${kilobytes(USUAL_MOST_BYTES)}`,
        ]
  const strays = Object.keys(words ?? {}).filter((key) => !Object.hasOwn(WORDS, key))
  warnings.push(...strays.map((key) => `the game's word ${quote(key)} replaces nothing`))
  return { bytes, warnings }
}

/** As itch.io and its like take a game. */
export const zipPage = (page: Uint8Array): Uint8Array<ArrayBuffer> =>
  zipSync({ 'index.html': page }).slice()
