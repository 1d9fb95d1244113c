<?xml version="1.0" encoding="UTF-8"?>
<config>
  <luceneMatchVersion>9.11</luceneMatchVersion>

  <updateHandler class="solr.DirectUpdateHandler2">
    <updateLog/>
    <autoCommit>
      <maxTime>${solr.autoCommit.maxTime:15000}</maxTime>
      <openSearcher>false</openSearcher>
    </autoCommit>
    <autoSoftCommit>
      <maxTime>${solr.autoSoftCommit.maxTime:3000}</maxTime>
    </autoSoftCommit>
  </updateHandler>

  <query>
    <filterCache size="512" autowarmCount="0"/>
    <queryResultCache size="512" autowarmCount="0"/>
    <documentCache size="512"/>
  </query>

  <!-- A new lexicon changes answers without changing the index, which is all that an ETag shows. -->
  <requestDispatcher>
    <httpCaching never304="true"/>
  </requestDispatcher>

  <queryParser name="sense" class="io.senserank.solr.SenseQParserPlugin"/>
  <queryParser name="sense_rerank" class="io.senserank.solr.SenseRerankQParserPlugin"/>
  <valueSourceParser name="sense" class="io.senserank.solr.SenseValueSourceParser"/>
  <transformer name="sense" class="io.senserank.solr.SenseTransformerFactory"/>
  <searchComponent name="highlight" class="io.senserank.solr.SenseHighlightComponent"/>

  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="df">question</str>
    </lst>
  </requestHandler>

  <!-- /similar?q=TEXT: the closest questions, best first. -->
  <requestHandler name="/similar" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="defType">sense</str>
      <str name="expandMacros">false</str>
      <str name="df">question</str>
      <str name="sense.bodyField">body</str>
      <str name="fl">*,score</str>
    </lst>
  </requestHandler>

  <!-- /duplicates?q=TEXT: only the questions that ask the same thing, each with its reasons. -->
  <requestHandler name="/duplicates" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="defType">sense</str>
      <str name="expandMacros">false</str>
      <str name="df">question</str>
      <str name="sense.bodyField">body</str>
      <str name="sense.measure">duplicate</str>
      <str name="sense.minScore">0.5</str>
      <str name="fl">*,score,why:[sense]</str>
    </lst>
  </requestHandler>

  <!-- /update?processor=check-duplicates marks a new post that duplicates an older one. -->
  <updateProcessor name="check-duplicates" class="io.senserank.solr.DuplicateCheckProcessorFactory">
    <str name="field">question</str>
    <str name="bodyField">body</str>
    <!-- Or refuse: HTTP 409, and the duplicate is not stored. -->
    <str name="onDuplicate">mark</str>
    <!-- To compare only within a forum or a tenant: <str name="scope">forum_s</str> -->
  </updateProcessor>

  <!-- Every update keeps a post's age and a moderator's decisions. -->
  <updateRequestProcessorChain name="keep-decisions" default="true">
    <processor class="io.senserank.solr.KeepDecisionsProcessorFactory"/>
    <processor class="solr.LogUpdateProcessorFactory"/>
    <processor class="solr.DistributedUpdateProcessorFactory"/>
    <processor class="solr.RunUpdateProcessorFactory"/>
  </updateRequestProcessorChain>
</config>
