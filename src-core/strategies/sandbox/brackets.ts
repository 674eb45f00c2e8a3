import { parser } from '@lezer/javascript'
import { Fault } from '../failure'

const PAIRS = [
  ['{', '}', 'brace'],
  ['(', ')', 'parenthesis'],
  ['[', ']', 'bracket'],
]

interface Bracket {
  readonly symbol: string
  readonly line: number
  /** That of its line. */
  readonly indent: number
}

/** Those outside strings and comments. */
function bracketsIn(code: string): Bracket[] {
  const lines = code.split('\n')
  const brackets: Bracket[] = []
  let [line, end] = [1, lines[0].length]
  parser.parse(code).iterate({
    enter({ from, to, name, node }) {
      if (to !== from + 1 || node.firstChild || !'{}()[]'.includes(code[from])) return
      if (name === 'InterpolationEnd') return
      while (from > end) end += lines[line++].length + 1
      brackets.push({ symbol: code[from], line, indent: lines[line - 1].search(/\S/) })
    },
  })
  return brackets
}

/** For code that does not parse. The interpreter stumbles only later, so indents tell the place. */
export function unbalancedIn(code: string): Fault | null {
  const brackets = bracketsIn(code)
  const lines = code.split('\n')
  // An editor lines a closer up with whatever it closes, so the lines between count too.
  const seemsToEndSooner = ({ line, indent }: Bracket, closer: Bracket): boolean =>
    closer.indent < indent ||
    lines
      .slice(line, closer.line - 1)
      .some((text) => /^\s*(?!case\b|default\b)\w/.test(text) && text.search(/\S/) <= indent)
  for (const [opener, closer, name] of PAIRS) {
    const open: Bracket[] = []
    let [unclosed, spare]: (Bracket | undefined)[] = []
    let excess = 0
    for (const bracket of brackets) {
      if (bracket.symbol === opener) {
        excess++
        open.push(bracket)
      } else if (bracket.symbol === closer) {
        excess--
        const partner = open.pop()
        if (partner && seemsToEndSooner(partner, bracket)) unclosed ??= partner
        if (!partner || (opener === '{' && bracket.indent > partner.indent)) spare ??= bracket
      }
    }
    if (excess > 0) {
      const cause = `a closing ${name} is missing: this line's ${opener} seems to have no ${closer}`
      return new Fault(`SyntaxError: ${cause}`, (unclosed ?? open.at(-1)!).line)
    }
    if (excess < 0) {
      const cause = `an opening ${name} is missing, or this line has a ${closer} too many`
      return new Fault(`SyntaxError: ${cause}`, spare!.line)
    }
  }
  return null
}
