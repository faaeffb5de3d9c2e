/** What worker.rs writes at the top of the service worker: each file with its SHA-256. */
declare const RELEASE: { id: string; files: Record<string, string> };
