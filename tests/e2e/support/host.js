import { hostSite } from "../../../scripts/lib/static-host.js";

const [folder, port] = process.argv.slice(2);
await hostSite(folder, Number(port));
