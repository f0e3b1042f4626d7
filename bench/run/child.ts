import { TASKS, type Reply, type Tasks } from './tasks.ts';

async function perform(name: keyof Tasks, job: never): Promise<Reply> {
  try {
    if (!import.meta.resolve('@carom/core').endsWith('/dist/index.js')) {
      throw new Error('@carom/core must resolve to its build, as it does for a user');
    }
    return { result: await TASKS[name](job) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

const [name, job = ''] = process.argv.slice(2);
const reply = await perform(name as keyof Tasks, JSON.parse(job) as never);
process.send?.(reply, () => process.exit());
