import { load } from "heistgames";

onmessage = async ({ data: record }) => {
  const library = await load();
  postMessage(library.loadMatch(record).ask("expert"));
};
