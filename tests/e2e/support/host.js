import { hostSite } from "../../../scripts/lib/static-host.js";
import { readSite } from "../../../scripts/site/files.js";

const [folder, port] = process.argv.slice(2);
await hostSite(readSite(folder), { port: Number(port) });
