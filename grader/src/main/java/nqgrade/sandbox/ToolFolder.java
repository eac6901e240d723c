package nqgrade.sandbox;

import java.nio.file.Path;

/**
 * A folder of ours that launches can read and, under isolation, cannot change.
 *
 * @param folder where we reach it
 * @param seen the path by which launches know it
 */
public record ToolFolder(Path folder, Path seen) {}
