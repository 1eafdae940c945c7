/** Chooses among the path, a lesson and a puzzle. */

import type { JSX } from "preact";
import { t } from "../messages/say.ts";
import { get } from "../net/http.ts";
import type { Home, Syllabus } from "../net/wire.ts";
import { path } from "../ui/route.ts";
import { Fetched, Lost } from "./Fetched.tsx";
import { FirstDeal } from "./FirstDeal.tsx";
import { Lesson } from "./Lesson.tsx";
import { Overview } from "./Overview.tsx";
import { FIRST } from "./path.ts";
import { Puzzle } from "./Puzzle.tsx";
import "./knowledge.css";
import "./lesson.css";
import "./overview.css";
import "./sheet.css";
import "./teacher.css";

export function LearnPage({ home }: { home: Home }): JSX.Element {
  const [name, id] = path.value.split("/").slice(2);
  const page = (syllabus: Syllabus) => {
    const plan = syllabus.lessons.find((each) => each.name === name);
    if (plan) return <Lesson key={name} home={home} syllabus={syllabus} plan={plan} />;
    if (name === "puzzles" && id) return <Puzzle home={home} syllabus={syllabus} id={id} />;
    return name && name !== "puzzles" ? <Lost text={t("error.no-position")} /> : <Overview syllabus={syllabus} />;
  };
  return name === FIRST ? <FirstDeal /> : <Fetched ask={() => get<Syllabus>("/api/learn")}>{page}</Fetched>;
}
