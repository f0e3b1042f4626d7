// Three walls stand round the reader's code. A worker has no page and cannot navigate. The frame
// that starts it is sandboxed, so its origin owns no storage or cookies. And the frame's policy,
// which a worker made from a blob inherits, allows no request of any kind.
import type { Job } from './protocol.ts';
import { createVec } from './reader-vec.ts';
import { runJob } from './run-job.ts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

// The port stays in this closure, where the reader's code cannot reach it.
const WORKER = `onmessage = ({ data, ports: [port] }) => {
  onmessage = null;
  (${String(runJob)})(data, (${String(createVec)})(), port.postMessage.bind(port));
};`;

const PAGE = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data, ports: [answers, failures] }) => {
  if (source !== parent) return;
  onmessage = null;
  const fail = (error) => failures.postMessage({ type: 'unavailable', text: error.message });
  try {
    const script = new Blob([data.script], { type: 'text/javascript' });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onerror = fail;
    worker.postMessage(data.job, [answers]);
  } catch (error) {
    fail(error);
  }
};
</script>`;

/** Starts a job in a fresh sandbox. The function returned ends it, even in mid-loop. */
export function openSandbox(job: Job, onMessage: (data: unknown) => void): () => void {
  const channels = [new MessageChannel(), new MessageChannel()];
  for (const { port1 } of channels) {
    port1.addEventListener('message', ({ data }) => onMessage(data));
    port1.start();
  }
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.srcdoc = PAGE;
  const ports = channels.map(({ port2 }) => port2);
  // A sandboxed frame's origin has no name, so "*" is the only way to address it.
  frame.addEventListener(
    'load',
    () => frame.contentWindow?.postMessage({ script: WORKER, job }, '*', ports),
    { once: true },
  );
  document.body.append(frame);
  return () => {
    for (const { port1 } of channels) port1.close();
    frame.remove();
  };
}
