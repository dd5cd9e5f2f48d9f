// The entry point of the site's own essays, which also include the loader as any page would.
import { keepSite } from "./offline.js";

keepSite("../sw.js", Promise.resolve());
