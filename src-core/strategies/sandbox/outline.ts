// What the interpreter cannot tell of a strategy: the line of an import, return, throw or loop, or of
// a statement that calls nothing.
import { parser } from '@lezer/javascript'
import { addTo } from '../../groups'
import { lineFinder } from '../../formats/text/lines'
import { flagOfLoop, LOOP_FLAGS, RETURN_LINE } from './shared'

type Node = ReturnType<typeof parser.parse>['topNode']

export interface Outline {
  /** With the same lines. Each return of the exported function, and each throw, notes its own. */
  readonly code: string
  readonly importLine: number | null
  /** The function that was most likely meant to be exported. */
  readonly candidate: { name: string; line: number } | null
  /** The lines of each loop, in the order of their starts. */
  readonly loops: readonly { first: number; last: number }[]
  /** The lines that assign to each variable. */
  readonly assignments: ReadonlyMap<string, number[]>
  /** Whether it has any means to list an object's own keys. */
  readonly mayListKeys: boolean
}

const FUNCTIONS = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunction']
const LOOPS = ['WhileStatement', 'DoStatement', 'ForStatement']
const BLOCKS = ['Script', 'Block', 'SwitchBody']
const SCOPES = [...FUNCTIONS, 'MethodDeclaration', 'Property']

const LISTERS = /\b(Object|JSON|Reflect|hasOwnProperty|eval|Function)\b/
const LISTS = ['ArrayExpression', 'ArrayPattern', 'ArgList', 'ParamList']
const USUAL_NAMES = /^(play|strategy|bot|main|think|decide|(choose|next|get|make)?move)$/i

const isLoop = (node: Node): boolean =>
  node.name === 'LabeledStatement' ? isLoop(node.lastChild!) : LOOPS.includes(node.name)

/** The variable or pattern that `node` assigns to, if it does. */
function assignedBy(node: Node, textOf: (node: Node | null) => string): Node | null {
  if (node.name === 'ArithOp' && /\+\+|--/.test(textOf(node)))
    return node.parent!.getChild('VariableName')
  const target = node.name === 'AssignmentExpression' ? node.firstChild : null
  return target?.name === 'MemberExpression' ? null : target
}

const functionIn = (node: Node | null | undefined): Node | undefined =>
  FUNCTIONS.map((name) => node?.getChild(name)).find((child) => !!child)

export function outlineOf(code: string): Outline {
  const tree = parser.parse(code)
  const lineAt = lineFinder(code)
  const textOf = (node: Node | null) => (node ? code.slice(node.from, node.to) : '')

  const named = new Map<string, Node>()
  let exported: Node | string | undefined
  for (let statement = tree.topNode.firstChild; statement; statement = statement.nextSibling) {
    const declared = statement.getChild('VariableDeclaration') ?? statement
    const found = declared.name === 'FunctionDeclaration' ? declared : functionIn(declared)
    const name = declared.getChild('VariableDefinition') ?? found?.getChild('VariableDefinition')
    if (found && name) named.set(textOf(name), found)
    const assigned = statement.getChild('AssignmentExpression')
    const holder = textOf(assigned).startsWith('module.exports') ? assigned : statement
    if (holder === assigned || statement.getChild('default')) {
      exported = functionIn(holder) ?? textOf(holder!.getChild('VariableName'))
    }
  }
  const main = typeof exported === 'string' ? named.get(exported) : exported

  let [noted, copied, importLine] = ['', 0, null as number | null]
  let [hasErrors, mayListKeys] = [false, LISTERS.test(code)]
  tree.iterate({ enter: ({ type }) => void (hasErrors ||= type.isError) })
  const scopes: number[] = []
  const loops: { first: number; last: number }[] = []
  const assignments = new Map<string, number[]>()
  const used = new Set<string>()
  function insert(at: number, text: string): void {
    noted += code.slice(copied, at) + text
    copied = at
  }
  tree.iterate({
    enter({ name, from, to, node }) {
      if (SCOPES.includes(name)) scopes.push(from)
      const isImport = name === 'import' && code[to] !== '.'
      if (isImport || name === 'from') importLine ??= lineAt(from)
      if (name === 'Spread' && !LISTS.includes(node.parent!.name)) mayListKeys = true
      if (name === 'VariableName' && scopes.length > 0) {
        if (named.get(textOf(node))?.from !== scopes[0]) used.add(textOf(node))
      }
      for (const variable of textOf(assignedBy(node, textOf)).match(/[\p{L}\d_$]+/gu) ?? []) {
        addTo(assignments, variable, lineAt(from))
      }
      if (!hasErrors && /Statement$|^VariableDeclaration$/.test(name)) {
        const parent = node.parent!.name
        // The interpreter notes a line for this, and then leaves it out.
        if (BLOCKS.includes(parent)) insert(from, ';0;')
        if (isLoop(node) && parent !== 'LabeledStatement') {
          insert(from, ` if(!(${LOOP_FLAGS}[${flagOfLoop(loops.length)}]=1));else `)
          const first = lineAt(from)
          loops.push({ first, last: first + textOf(node).split('\n').length - 1 })
        }
      }
      const isNoted = name === 'throw' || (name === 'return' && main && scopes.at(-1) === main.from)
      const hasValue = isNoted && /^[ \t]*[^\s;}/]/.test(code.slice(to, to + 80))
      if (hasValue) insert(to, ` ${RETURN_LINE}=${lineAt(from)},`)
    },
    leave: ({ name }) => void (SCOPES.includes(name) && scopes.pop()),
  })

  // A helper is used by another function, and seldom has the usual name or parameters.
  const likelihood = ([name, node]: [string, Node]): number => {
    const parameters = textOf(node.getChild('ParamList'))
    const signs = [USUAL_NAMES.test(name), /view/.test(parameters), /memory/.test(parameters)]
    return (used.has(name) ? 0 : 4) + signs.filter(Boolean).length
  }
  const [name, node] = [...named].sort((a, b) => likelihood(a) - likelihood(b)).at(-1) ?? []
  const candidate = name ? { name, line: lineAt(node!.from) } : null
  return {
    code: noted + code.slice(copied),
    importLine,
    candidate,
    loops,
    assignments,
    mayListKeys,
  }
}
