import { Judge } from '#core/strategies/contest/judge'
import { expose } from 'comlink'

expose(new Judge())
