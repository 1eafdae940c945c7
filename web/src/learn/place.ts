/** How far a lesson or puzzle has come. It is kept in the history entry, so a reload finds it and a new visit does not. */

interface Place {
  /** Of the first deal. */
  step?: number;
  /** Among a lesson's positions. One past the last is the page that says it is done. */
  position?: number;
  /** What has been done at the position with this id. An empty `action` is the answer, shown. */
  answer?: { id: string; isHinted?: boolean; action?: string };
}

export const currentPlace = (): Place => history.state ?? {};

export const keepPlace = (changes: Place): void => history.replaceState({ ...history.state, ...changes }, "");
