package io.senserank.text.language;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives each number one spelling. Numbers stay text, since version 3.10 is not version 3.1. */
public final class Numbers {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?\\.?\\d[\\d.,:/-]*(?:st|nd|rd|th|s|k)?");
  private static final Pattern VERSION = Pattern.compile("v\\d[\\d.]*");
  private static final Pattern GROUPED =
      Pattern.compile("\\d{1,3}(?:,\\d{2,3})*,\\d{3}(?:\\.\\d+)?");
  private static final Pattern WHOLE = Pattern.compile("(\\d+)(?:\\.0+|:00|st|nd|rd|th|(k))");

  private static final Pattern WITH_DECIMAL_COMMA =
      Pattern.compile("[1-9]\\d{0,2}(?:\\.\\d{3})+(?:,\\d+)?|\\d+,\\d{1,2}");

  private Numbers() {}

  /** Rewrites 1.000,5 as 1000.5, and leaves anything else as it is. */
  static String withDecimalPoint(String form) {
    return WITH_DECIMAL_COMMA.matcher(form).matches()
        ? form.replace(".", "").replace(',', '.')
        : form;
  }

  /** The plain digits of a folded token, or null if it is no number. */
  public static @Nullable String digits(String form) {
    if (VERSION.matcher(form).matches()) {
      return digits(form.substring(1));
    }
    if (!NUMBER.matcher(form).matches()) {
      return null;
    }
    String plain = GROUPED.matcher(form).matches() ? form.replace(",", "") : form;
    Matcher whole = WHOLE.matcher(plain);
    return whole.matches() ? whole.group(1) + (whole.group(2) == null ? "" : "000") : plain;
  }
}
