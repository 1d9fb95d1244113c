package io.senserank.solr.posting;

import static io.senserank.solr.posting.Poster.change;
import static io.senserank.solr.posting.Poster.question;
import static io.senserank.solr.posting.Poster.with;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The check reads a title and its body, and learns a site's form from uncommitted posts. */
abstract class WholePostsContract extends DecisionsContract {
  private static final String FORM =
      """
      Thank you for contacting the service desk. Please fill in every section, so that we can route
      your request to the right team. Requests without a description will be closed.

      Department: Accounts
      Site: Head office, second floor
      Priority: Normal

      What happened?
      %s

      What have you tried so far?
      I restarted my computer and the problem is still there.

      Does this stop you from working? No
      I confirm that I have read the acceptable use policy and searched the knowledge base.
      """;

  /** Each is a title, and what its author typed into the form. */
  private static final List<List<String>> UNRELATED =
      List.of(
          List.of("Printer jams", "Thick paper gets stuck in tray two."),
          List.of("Cannot reach the VPN", "The tunnel drops after a minute at home."),
          List.of("Calendar is an hour off", "Meetings show in the wrong time zone."),
          List.of("Headset crackles", "Callers hear static when I speak."),
          List.of("Badge does not open the door", "The reader blinks red at the garage."),
          List.of("Spreadsheet macros are blocked", "The budget workbook will not calculate."),
          List.of("Second monitor flickers", "The picture goes black for a moment."),
          List.of("Mailbox is full", "Customers say that their messages bounce."),
          List.of("Laptop battery is swollen", "The touchpad is lifting out of the case."),
          List.of("Payroll report is empty", "Overtime for March is missing from the export."),
          List.of("Keyboard types the wrong letters", "The layout changed to French by itself."),
          List.of("Scanner makes blurry copies", "Invoices come out with grey stripes."),
          List.of("Shared folder has vanished", "The audit directory is gone from the drive."),
          List.of("Webcam is upside down", "Colleagues see me standing on my head."),
          List.of("Licence for the drawing tool expired", "It asks for a serial number."),
          List.of("Suspicious attachment", "A stranger sent a parcel notice with a zip file."));

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void sixteenUnrelatedProblemsInOneFormGetNoMarkButARepeatedOneDoes(boolean inOneBatch)
      throws Exception {
    SolrInputDocument[] posts = new SolrInputDocument[UNRELATED.size()];
    for (int i = 0; i < posts.length; i++) {
      posts[i] = post("p" + i, UNRELATED.get(i).get(0), UNRELATED.get(i).get(1));
      if (!inOneBatch) {
        assertThat(forum.post(posts[i]).get("duplicateCheck")).isNull();
      }
    }
    if (inOneBatch) {
      assertThat(forum.post(posts).get("duplicateCheck")).isNull();
    }

    forum.post(post("again", "The printer jams", "Thick paper gets stuck in tray two again."));

    assertThat(forum.originalOf("again")).isEqualTo("p0");
  }

  @Test
  void theBodyDecidesBetweenPostsOfOneTitleAndAnEditOfItIsChecked() throws Exception {
    String jam = "The printer jams on thick paper, and tray two has to be emptied by hand.";
    String tunnel = "My VPN tunnel drops after a minute whenever I work from the airport lounge.";
    forum.post(
        with(question("a", "Help needed"), "body", jam),
        with(question("b", "Help needed"), "body", tunnel));
    assertThat(forum.originalOf("b")).isNull();

    forum.post(change("b", "body", "set", jam));
    assertThat(forum.originalOf("b")).isEqualTo("a");
    forum.post(new SolrInputDocument("id", "c", "body", tunnel));
    forum.post(new SolrInputDocument("id", "d", "body", tunnel));
    assertThat(forum.originalOf("d")).isEqualTo("c");
  }

  private static SolrInputDocument post(String id, String title, String problem) {
    return with(question(id, title), "body", FORM.formatted(problem));
  }
}
