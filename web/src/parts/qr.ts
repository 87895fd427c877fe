// A link as a picture, for those who are in the same room.

import { encode } from "uqr";
import { type Child, h } from "../dom";

export function qrCode(link: string, label: string): Child {
  const { size, data } = encode(link, { ecc: "M", border: 4 });
  const d = data.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const attributes = { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label };
  return h("svg", attributes, h("path", { d }));
}
