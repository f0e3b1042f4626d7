/** What the world knows of a ball only while it is in an island, awake or asleep. */
export class Membership {
  /** Records of its contacts with walls, and with balls in later slots. See `islands/memory.ts`. */
  contacts: number[] = [];
  /** At the last tick, it overlapped something by more than balls at rest do. */
  isSunk = false;
  /** Its velocity holds gravity's pull up to this time. */
  pulledUntil = 0;
  /** The ticks at which it joined or woke, and was last too quick to sleep; its velocity at the last check. */
  joinedAt = 0;
  quickAt = 0;
  checkedVx = 0;
  checkedVy = 0;
  /** The balls of a sleeping island form a ring, so that any of them can wake the rest. */
  nextAsleep = 0;
}
