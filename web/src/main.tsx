import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { App, fetchPage } from "./App.tsx";
import { speaking, speakPreferred } from "./messages/languages.ts";
import { fetchHome } from "./net/home.ts";
import { watchRelease } from "./net/release.ts";
import { personal } from "./settings/personal.ts";
import { keepFocus } from "./ui/focus.ts";
import { guardPresses } from "./ui/presses.ts";
import { path } from "./ui/route.ts";
import "./style.css";

speakPreferred();
for (const event of ["languagechange", "online"]) addEventListener(event, speakPreferred);
fetchPage();
// At once, and afresh for the start page's unfinished matches.
computed(() => path.value === "/").subscribe(fetchHome);
watchRelease();
keepFocus();
guardPresses();
effect(() => void document.body.classList.toggle("four-colours", personal.value.fourColours));
const manifest = document.querySelector("link[rel=manifest]")!;
effect(() => manifest.setAttribute("href", `/${speaking.value.language}.webmanifest`));
render(<App />, document.body.appendChild(document.createElement("div")));
