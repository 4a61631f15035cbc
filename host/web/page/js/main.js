// Picks the screen. A link's token is the URL's fragment, which a browser never
// passes on to another site: #TOKEN is the table, and #TOKEN/replay/2 its second deal.

import { explain, request, RequestError } from "./api.js";
import { showLive } from "./live.js";
import { showLobby } from "./lobby.js";
import { showReplay } from "./replay.js";

addEventListener("hashchange", () => location.reload());
// A page that Back brings out of the browser's cache may have a hand uncovered.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const [token, mode, deal] = location.hash.slice(1).split("/").map(encodeURIComponent);
let info;
try {
  info = token && (await request(`links/${token}`));
  if (!info) showLobby();
  else if (info.replay) await showReplay(token, info, info.deal);
  else if (mode !== "replay") showLive(token, info);
  else if (deal) await showReplay(token, info, Number(deal));
  else location.replace(`#${token}/replay/${info.deal}`);
} catch (error) {
  const stillPlayed = mode === "replay" && error instanceof RequestError && error.status === 403;
  if (stillPlayed) location.replace(`#${token}`);
  else if (info && !info.replay) showLobby(explain(error), token, "Go to the table");
  else showLobby(explain(error), token);
}
