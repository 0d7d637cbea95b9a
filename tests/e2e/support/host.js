import { hostSite } from "../../lib/static-host.js";
import { readSite } from "../../lib/files.js";

const [folder, port] = process.argv.slice(2);
await hostSite(readSite(folder), { port: Number(port) });
