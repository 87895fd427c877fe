// Starts the page: addresses, and files dropped anywhere on it.

import { warmUp } from "./engine/client";
import { openFiles } from "./intake";
import { showAudit } from "./screens/audit";
import { showDraw } from "./screens/draw";
import { showHome } from "./screens/home";
import { showKey } from "./screens/key";
import { showOrganise } from "./screens/organise";
import { load } from "./session";
import { dropTaker, showProgress, work } from "./shell";

async function route(): Promise<void> {
  const [place, id] = location.hash.slice(1).split("/");
  try {
    if (place === "draw" && id) showDraw(await load(id, [], []));
    else if (place === "new") showOrganise();
    else if (place === "audit") showAudit();
    else if (place === "key") await showKey();
    else await showHome();
  } catch (error) {
    history.replaceState(null, "", "#");
    await showHome();
    throw error;
  }
}

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

addEventListener("dragover", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length > 0 && !document.querySelector("dialog")) (dropTaker() ?? openFiles)(files);
});
addEventListener("hashchange", () => work(route));

warmUp(showProgress);
work(route);
