import org.apache.solr.embedded.JettyConfig;
import org.apache.solr.embedded.JettySolrRunner;

/**
 * Serves a Solr home until standard input ends. Run from source, so that it needs no class of ours.
 */
public final class StockSolr {
  public static void main(String[] args) throws Exception {
    JettySolrRunner solr = new JettySolrRunner(args[0], JettyConfig.builder().setPort(0).build());
    solr.start();
    System.out.println(solr.getBaseUrl());
    System.in.readAllBytes();
    solr.stop();
    System.exit(0);
  }
}
