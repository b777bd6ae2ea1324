// `node serve.js PAGE_FOLDER`: starts the local server and prints its address. PORT chooses the port.
import { messageOf } from '@gistlens/base/errors';
import { startServer } from './server.ts';

const [page] = process.argv.slice(2);
const { PORT } = process.env;

try {
  if (!page) throw new Error('Give the folder of the built page as the first argument.');
  if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) < 2 ** 16))
    throw new Error('PORT must be a number from 0 to 65535.');
  const { url } = await startServer({ page, port: PORT ? Number(PORT) : undefined });
  console.log(`gistlens is at ${url}`);
} catch (error) {
  console.error(`Cannot start the server: ${messageOf(error)}`);
  process.exitCode = 1;
}
