// Picks the screen. A link's token is the URL's fragment, which a browser never
// passes on to another site.

import { explain, request } from "./api.js";
import { showLive } from "./live.js";
import { showLobby } from "./lobby.js";
import { showReplay } from "./replay.js";

addEventListener("hashchange", () => location.reload());

const [token, mode] = location.hash.slice(1).split("/").map(encodeURIComponent);
try {
  const info = token && (await request(`links/${token}`));
  if (!info) showLobby();
  else if (info.replay || mode === "replay") await showReplay(token, info);
  else showLive(token, info);
} catch (error) {
  showLobby(explain(error));
}
