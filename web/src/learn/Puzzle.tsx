/** A puzzle, which leads to the next of its grade. */

import type { JSX } from "preact";
import { named, t } from "../messages/say.ts";
import type { Home, Syllabus } from "../net/wire.ts";
import { go } from "../ui/route.ts";
import { Lost } from "./Fetched.tsx";
import { nextPuzzle, puzzleUrl } from "./path.ts";
import { currentProgress, markPuzzle } from "./progress.ts";
import { Solving } from "./Solving.tsx";

export function Puzzle({ home, syllabus, id }: { home: Home; syllabus: Syllabus; id: string }): JSX.Element {
  const grade = syllabus.grades.findIndex((ids) => ids.includes(id)), ids = syllabus.grades[grade];
  if (!ids) return <Lost text={t("error.no-position")} />;
  const goOn = () => {
    const next = nextPuzzle(syllabus, currentProgress(), grade, id);
    go(next ? puzzleUrl(next) : "/learn");
  };
  return (
    <Solving
      home={home}
      id={id}
      title={t("learn.puzzle", { number: ids.indexOf(id) + 1 })}
      standing={<span class="grade-name">{named("learn.grade", grade + 1)}</span>}
      isLesson={false}
      onMarked={(marked, standing) => markPuzzle(marked, standing === "right")}
      next={{ label: t("learn.next-puzzle"), go: goOn }}
    />
  );
}
