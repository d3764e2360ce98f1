/** "40 s", "12 min", "1 h 5 min", "14 h": for where a bare "12:05" would read as a time of day. */
export function roughly(millis: number): string {
  const minutes = Math.round(millis / 60_000);
  if (millis < 59_500) return `${Math.round(millis / 1000)} s`;
  if (minutes < 60) return `${minutes} min`;
  if (minutes >= 600 || minutes % 60 === 0) return `${Math.round(minutes / 60).toLocaleString()} h`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
