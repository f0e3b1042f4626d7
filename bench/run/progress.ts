/** Says what is starting, with the time since the run began. On stderr, so that stdout is the report. */
export function announce(label: string): void {
  const seconds = Math.floor(process.uptime());
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  console.error(`[${clock}] ${label}`);
}
