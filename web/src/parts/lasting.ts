// What people must hear, before they take a name, about how long this browser keeps it.

import type { Child } from "../dom";
import { insideAnApp, storeFollowsPath } from "../surroundings";
import { t } from "../words";
import { notice } from "./controls";

export function storeWarnings(lasting: boolean): Child {
  return [
    !lasting && notice("bad", t.keeping.noStorage),
    insideAnApp() && notice("warn", t.keeping.insideAnApp),
    storeFollowsPath() && notice("warn", t.keeping.keepThePath),
  ];
}
