import { parentPort } from 'node:worker_threads'
import { expose } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { Judge } from '#core/strategies/contest/judge'
import { startProgram } from '../programs/program'

expose(new Judge(startProgram), nodeEndpoint(parentPort!))
