/** The build's id, and the checksum of each of its files. */
declare const RELEASE: { id: string; files: Record<string, string> };
