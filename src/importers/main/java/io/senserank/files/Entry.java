package io.senserank.files;

/**
 * One of the user's texts.
 *
 * @param id its id, or its line number where the source gives none
 * @param text the text, which may be empty
 */
public record Entry(String id, String text) {}
