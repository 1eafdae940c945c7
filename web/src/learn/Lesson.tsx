/** One lesson: its idea, and then its positions in turn. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Picture, PICTURES } from "../help/Picture.tsx";
import { named, t } from "../messages/say.ts";
import type { Home, LessonPlan, Syllabus } from "../net/wire.ts";
import { go } from "../ui/route.ts";
import { Beads } from "./LessonTable.tsx";
import { lessonUrl, nextLesson } from "./path.ts";
import { currentProgress, finishLesson } from "./progress.ts";
import { Sheet } from "./Sheet.tsx";
import { Solving } from "./Solving.tsx";
import { lessonTitle } from "./words.ts";

export function Lesson({ home, syllabus, plan }: { home: Home; syllabus: Syllabus; plan: LessonPlan }): JSX.Element {
  const [place, setPlace] = useState(-1), { name, positions } = plan, title = lessonTitle(name);
  const id = positions[place], isLast = place === positions.length - 1;
  if (id) {
    return (
      <Solving
        home={home}
        id={id}
        title={title}
        standing={<Beads place={place} count={positions.length} />}
        isLesson
        onMarked={(marked, standing) => marked === positions.at(-1) && standing !== "wrong" && finishLesson(name)}
        next={{ label: t(isLast ? "learn.finish" : "learn.next"), go: () => setPlace(positions.indexOf(id) + 1) }}
      />
    );
  }
  const isDone = place >= 0, following = nextLesson(syllabus, currentProgress(), name);
  const onward = () => isDone ? go(following ? lessonUrl(following) : "/learn") : setPlace(0);
  return (
    <Sheet key={isDone} title={isDone ? t("learn.done-title") : title} isCelebrating={isDone}>
      <Picture {...PICTURES[name]} />
      <p>{isDone ? t("learn.done-text", { title }) : named("learn.about", name)}</p>
      <button type="button" class="button primary large" onClick={onward}>
        {!isDone
          ? t("learn.start", { count: positions.length })
          : following
          ? t("learn.next-up", { title: lessonTitle(following) })
          : t("learn.to-puzzles")}
      </button>
    </Sheet>
  );
}
