import { prepareDesktop } from '../../scripts/setup/desktop'

export default async function globalSetup() {
  await prepareDesktop()
}
