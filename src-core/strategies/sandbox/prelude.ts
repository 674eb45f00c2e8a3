import { MOVES } from '../../maze/move'
import { STRATEGY_LIMITS } from '../limits'
import { MARK_COLORS } from '../notes'
import { LISTS } from '../view'
import { DRAWS, INT, LOOP_FLAGS, REAL, RETURN_LINE } from './shared'

/** Made only when they are read. */
const LAZY = ['map', ...LISTS] as const
/** What the prelude can ask for, by its place here. */
export const QUESTIONS = [...LAZY, 'keys', 'draws'] as const

const MOVES_BY_SIDES = Array.from({ length: 16 }, (_, sides) =>
  MOVES.filter((_, side) => sides & (1 << side)),
)

/** Each is `[method, start, what follows a call, result]`. */
const WALKS = [
  ['forEach', '', '', 'undefined'],
  ['some', '', 'if (answer) return true', 'false'],
  ['every', '', 'if (!answer) return false', 'true'],
  ['find', '', 'if (answer) return item', 'undefined'],
  ['map', 'const all = new Array(length)', 'all[at] = answer', 'all'],
]

/** A recursion through the interpreter's own would take the host's stack, of which there is little. */
const walkInScript = ([name, start, then, result]: string[]): string => `{
  const own = Array.prototype.${name}
  Array.prototype.${name} = function ${name}(visit, self = undefined) {
    if (self !== undefined || typeof visit !== 'function' || this?.constructor !== Array) {
      return own.call(this, visit, self)
    }
    const { length } = this
    ${start}
    for (let at = 0; at < length; at++) {
      const item = this[at]
      ${name === 'find' ? '' : 'if (item === undefined && !(at in this)) continue'}
      const answer = visit(item, at, this)
      ${then}
    }
    return ${result}
  }
}`

/** Runs in the interpreter before any strategy. It is given the only ways out. */
export const PRELUDE = String.raw`(answer, write, intBytes, realBytes, loopBytes) => {
  'use strict'
  const { parse, stringify } = JSON
  const { Array, Error, Promise, String } = globalThis
  const { defineProperty } = Reflect
  const { defineProperties } = Object
  const COLORS = ${JSON.stringify(MARK_COLORS)}
  const MOVES_BY_SIDES = ${JSON.stringify(MOVES_BY_SIDES)}
  const ints = new Int32Array(intBytes)
  const reals = new Float64Array(realBytes)
  const memory = {}
  const rows = []
  let strategy, listsViews, move
  const marks = []
  let draw = ${REAL.firstDraw + DRAWS}
  ${WALKS.map(walkInScript).join('\n')}

  function ask(question, turn) {
    ints[${INT.asked}] = question
    ints[${INT.askedTurn}] = turn
    const text = answer()
    return text && parse(text)
  }

  const random = () => {
    if (draw === ${REAL.firstDraw + DRAWS}) {
      ask(${QUESTIONS.indexOf('draws')}, 0)
      draw = ${REAL.firstDraw}
    }
    return reals[draw++]
  }
  Math.random = random
  const lacking = (message) => function () { throw new Error(message) }
  const noClock = lacking('a strategy has no clock; view.turn counts the turns')
  globalThis.Date = globalThis.setTimeout = globalThis.setInterval = noClock.now = noClock
  globalThis.performance = { now: noClock }
  globalThis.require = lacking('a strategy cannot require anything; put all its code in this file')
  globalThis.module = { exports: {} }
  globalThis.exports = module.exports
  globalThis.${RETURN_LINE} = 0
  globalThis.${LOOP_FLAGS} = new Uint8Array(loopBytes)

  const first = (list) => {
    const taken = []
    for (const item of list) if (taken.push(item) > 100) break
    return taken
  }
  function show(value, depth = 0) {
    if (typeof value === 'string') return depth > 0 ? stringify(value.slice(0, 1000)) : value
    if (typeof value === 'function') return '[function]'
    if (typeof value !== 'object' || !value || value instanceof Error) return String(value)
    if (depth > 2) return '…'
    const within = (open, list, close, showOne = (item) => show(item, depth + 1)) =>
      open + first(list).map((item, at) => (at < 100 ? showOne(item) : '…')).join(', ') + close
    if (value instanceof Map) return within('Map {', value, '}', ([key, item]) => show(key, 3) + ' => ' + show(item, depth + 1))
    if (value instanceof Set) return within('Set {', value, '}')
    if (Symbol.iterator in value && 'length' in value) return within('[', value, ']')
    return within('{', value instanceof View ? [...new Set([...Object.keys(value), ...LAZY])] : Object.keys(value), '}', (key) => key + ': ' + show(value[key], depth + 1))
  }
  const log = (...values) => {
    if (ints[${INT.takesLog}]) write(stringify(values.map((value) => show(value)).join(' ').slice(0, ${STRATEGY_LIMITS.logLength + 1})))
  }
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log, dir: log }

  function mark(x, y, color = COLORS[0], text = '') {
    if (!Number.isInteger(x) || !Number.isInteger(y)) {
      throw new TypeError('mark takes two whole numbers, x and y, but got ' + show(x, 1) + ' and ' + show(y, 1))
    }
    if (!COLORS.includes(color)) {
      throw new TypeError("a mark's color is " + show(color, 1) + '; it must be one of ' + COLORS.join(', '))
    }
    if (ints[${INT.takesMarks}] && marks.length < ${STRATEGY_LIMITS.marks}) ints[${INT.markCount}] = marks.push({ x, y, color, text: String(text).slice(0, ${STRATEGY_LIMITS.markTextLength}) })
  }

  const TURN = Symbol()
  function View() {
    this.x = ints[${INT.x}]
    this.y = ints[${INT.y}]
    this.health = reals[${REAL.health}]
    this.gold = reals[${REAL.gold}]
    this.keys = ints[${INT.keyCount}] ? ask(${QUESTIONS.indexOf('keys')}, ints[${INT.turn}]) : []
    this.turn = this[TURN] = ints[${INT.turn}]
    this.moves = MOVES_BY_SIDES[ints[${INT.sides}]].slice()
    this.maxHealth = reals[${REAL.maxHealth}]
    this.attack = reals[${REAL.attack}]
    this.defense = reals[${REAL.defense}]
    this.width = ints[${INT.width}]
    this.height = ints[${INT.height}]
    this.maxTurns = ints[${INT.maxTurns}]
  }

  function readMap(turn) {
    const changed = ask(${QUESTIONS.indexOf('map')}, turn)
    if (turn !== ints[${INT.turn}]) return changed
    if (changed) for (const [y, row] of changed) rows[y] = row
    return rows.slice()
  }
  const LAZY = ${JSON.stringify(LAZY)}
  const parts = { mark: { value: mark } }
  for (const [question, name] of LAZY.entries()) {
    const keep = (view, value) => {
      defineProperty(view, name, { value, writable: true, enumerable: true, configurable: true })
      return value
    }
    parts[name] = {
      enumerable: true,
      configurable: true,
      get() { return keep(this, name === 'map' ? readMap(this[TURN]) : ask(question, this[TURN])) },
      set(value) { keep(this, value) },
    }
  }
  defineProperties(View.prototype, parts)

  return {
    adopt(exported, mayList) {
      listsViews = mayList
      strategy = exported.default ?? module.exports.default ?? module.exports
      return typeof strategy === 'function' ? 'ready' : 'default' in exported ? show(strategy, 2) : ''
    },
    turn() {
      ${RETURN_LINE} = 0
      move = strategy(listsViews ? defineProperties(new View(), parts) : new View(), memory, random)
      ints[${INT.move}] = ${MOVES.map((move, place) => `move === '${move}' ? ${place} : `).join('')}-1
    },
    complaint() {
      const shown = move instanceof Promise ? 'a promise, as an async function does' : show(move, 1)
      return stringify({ shown: shown.slice(0, 60), line: ${RETURN_LINE} || strategy.lineNumber })
    },
    marks: () => stringify(marks.splice(0)),
    explain: (error) =>
      stringify(error instanceof Error
        ? { message: String(error).slice(0, 500), stack: String(error.stack).slice(0, 5000) }
        : { message: 'it threw ' + show(error, 1).slice(0, 500), line: ${RETURN_LINE} }),
    where: () => new Error().stack.slice(0, 5000),
  }
}`
