import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App.tsx";
import { speakPreferred } from "./messages/languages.ts";
import { personal } from "./settings/personal.ts";
import "./style.css";

effect(() => void document.body.classList.toggle("four-colours", personal.value.fourColours));
speakPreferred().then(() => render(<App />, document.body.appendChild(document.createElement("div"))));
