package nqgrade.output.export;

/** A course platform whose gradebook takes a sheet. */
public enum Platform {
  CANVAS,
  MOODLE,
  BLACKBOARD,
  BRIGHTSPACE
}
