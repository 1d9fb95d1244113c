<?xml version="1.0" encoding="UTF-8"?>
<!-- The command line and the tests log only errors. -Dsenserank.log=info shows what Solr does. -->
<Configuration status="error">
  <Appenders>
    <Console name="stderr" target="SYSTEM_ERR">
      <!-- The client has been told already. -->
      <RegexFilter regex="Client exception" onMatch="DENY" onMismatch="NEUTRAL"/>
      <PatternLayout pattern="%level %logger{1}: %message%n"/>
    </Console>
  </Appenders>
  <Loggers>
    <!-- It complains that there is no log folder. -->
    <Logger name="org.apache.solr.util.StartupLoggingUtils" level="off"/>
    <Root level="${sys:senserank.log:-error}">
      <AppenderRef ref="stderr"/>
    </Root>
  </Loggers>
</Configuration>
