package io.senserank.local;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import javax.servlet.DispatcherType;
import javax.servlet.UnavailableException;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.servlet.CoreContainerProvider;
import org.apache.solr.servlet.SolrDispatchFilter;
import org.eclipse.jetty.http2.server.HTTP2CServerConnectionFactory;
import org.eclipse.jetty.rewrite.handler.RewriteHandler;
import org.eclipse.jetty.rewrite.handler.RewritePatternRule;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.HandlerList;
import org.eclipse.jetty.servlet.FilterHolder;
import org.eclipse.jetty.servlet.ServletContextHandler;

/** Solr in Jetty on 127.0.0.1, set up as Solr's distribution does it but for the admin pages. */
final class SolrServer implements Closeable {
  private final Server jetty = new Server();
  private final ServerConnector connector;
  private final SolrDispatchFilter solr = new SolrDispatchFilter();

  /** Port 0 asks for a free one. */
  SolrServer(int port) {
    HttpConfiguration http = new HttpConfiguration();
    connector =
        new ServerConnector(
            jetty, new HttpConnectionFactory(http), new HTTP2CServerConnectionFactory(http));
    connector.setHost("127.0.0.1");
    connector.setPort(port);
    connector.setIdleTimeout(TimeUnit.MINUTES.toMillis(10));
    jetty.addConnector(connector);
  }

  /** Returns when the cores are loaded. {@code pages} may answer a request before Solr does. */
  void start(Path home, Properties settings, Handler pages) throws Exception {
    // SolrCloud must know its port before it starts.
    connector.open();
    settings.setProperty("hostPort", Integer.toString(connector.getLocalPort()));
    ServletContextHandler context = new ServletContextHandler();
    context.setContextPath("/solr");
    context.setAttribute(SolrDispatchFilter.SOLRHOME_ATTRIBUTE, home.toString());
    context.setAttribute(SolrDispatchFilter.PROPERTIES_ATTRIBUTE, settings);
    context.addEventListener(new CoreContainerProvider());
    context.addFilter(new FilterHolder(solr), "/*", EnumSet.of(DispatcherType.REQUEST));
    RewriteHandler secondApi = new RewriteHandler();
    secondApi.addRule(new RewritePatternRule("/api/*", "/solr/____v2"));
    secondApi.setHandler(context);
    jetty.setHandler(new HandlerList(pages, secondApi));
    jetty.start();
    cores().waitForLoadingCoresToFinish(TimeUnit.MINUTES.toMillis(5));
  }

  String url() {
    return "http://127.0.0.1:" + connector.getLocalPort() + "/solr";
  }

  CoreContainer cores() {
    try {
      return solr.getCores();
    } catch (UnavailableException e) {
      throw new IllegalStateException("Solr is not running", e);
    }
  }

  @Override
  public void close() throws IOException {
    try (connector) {
      jetty.stop();
    } catch (Exception e) {
      throw new IOException("Solr did not stop", e);
    }
  }
}
