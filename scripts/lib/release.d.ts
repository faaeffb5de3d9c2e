/** What scripts/lib/stamp-worker.sh tells the service worker: each file with its SHA-256. */
declare const RELEASE: { id: string; files: Record<string, string> };
